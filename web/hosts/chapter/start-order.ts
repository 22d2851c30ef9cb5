// Labs in sight start at once. The rest start one by one while the page is idle, nearest first, so that all can print.

const longestIdleWait = 250;

const waiting = new Map<Element, () => void>();
const starting = new Set<Element>();
let isTurnDue = false;

const inSight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) start(target);
});

function start(lab: Element): void {
  const begin = waiting.get(lab);
  if (!begin) return;
  waiting.delete(lab);
  inSight.unobserve(lab);
  starting.add(lab);
  begin();
}

function startAll(): void {
  for (const lab of waiting.keys()) start(lab);
}

/** A lab on a hidden slide or in a closed tab comes last. */
function distanceFromSight(lab: Element): number {
  const { top, bottom, width } = lab.getBoundingClientRect();
  return width === 0 ? Number.MAX_VALUE : Math.max(0, top - innerHeight, -bottom);
}

function takeTurn(): void {
  isTurnDue = false;
  if (starting.size > 0) return;
  const [nearest] = [...waiting.keys()].sort((one, other) => distanceFromSight(one) - distanceFromSight(other));
  if (nearest) start(nearest);
}

function askForTurn(): void {
  if (waiting.size === 0) removeEventListener("beforeprint", startAll);
  if (isTurnDue || waiting.size === 0 || starting.size > 0) return;
  isTurnDue = true;
  // Safari has no idle callbacks.
  if (typeof requestIdleCallback === "function") requestIdleCallback(takeTurn, { timeout: longestIdleWait });
  else setTimeout(takeTurn, 30);
}

export function joinQueue(lab: Element, begin: () => void): void {
  waiting.set(lab, begin);
  inSight.observe(lab);
  addEventListener("beforeprint", startAll);
  askForTurn();
}

/** For a lab that has drawn, has shown that its work is long, or is gone. */
export function leaveQueue(lab: Element): void {
  waiting.delete(lab);
  starting.delete(lab);
  inSight.unobserve(lab);
  askForTurn();
}
