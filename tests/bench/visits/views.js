import { randomScenarios } from "../page/scenarios.js";
import { percentile, reached } from "../table.js";

const frame = 1000 / 60;

/** Moves each slider but S in turn, a stop at a time. Gives the milliseconds from each input to its painted frame. */
async function drag({ scenario, moves }) {
  const lab = document.querySelector("proportion-lab");
  // Undefined if the change brings no report, as where a slider's next stop is refused.
  const timeOf = (change, isWhole = false) =>
    new Promise((resolve) => {
      const start = performance.now();
      const stopWaiting = () => {
        clearInterval(watch);
        drawing.disconnect();
        lab.removeEventListener("report", onReport);
      };
      const onReport = () => {
        stopWaiting();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      };
      // The picture comes before the report where errors need a pilot simulation.
      const drawing = new MutationObserver((changes) => {
        if (changes.some(({ target }) => target.parentElement?.closest("[data-panel]"))) onReport();
      });
      if (!isWhole) drawing.observe(lab.shadowRoot, { subtree: true, characterData: true, attributeFilter: ["d"] });
      const watch = setInterval(() => lab.shadowRoot.querySelector("[aria-busy=false]") && resolve(stopWaiting()), 100);
      lab.addEventListener("report", onReport);
      change();
    });
  const opening = await timeOf(() => (lab.scenario = scenario), true);
  if (opening === undefined) throw new Error(`No report for ${JSON.stringify(scenario)}`);
  const sliders = [...lab.shadowRoot.querySelectorAll("[type=range]:not(#draws-slider)")].filter(
    (slider) => slider.checkVisibility() && slider.max > 0,
  );
  const times = [];
  sliders[0].dispatchEvent(new PointerEvent("pointerdown", { composed: true }));
  for (let move = 0; move < moves; move++) {
    const slider = sliders[Math.floor((move * sliders.length) / moves)];
    const step = move % 10 < 5 ? 1 : -1;
    const stop = Number(slider.value);
    slider.value = stop + (stop + step < 0 || stop + step > slider.max ? -step : step);
    times.push(await timeOf(() => slider.dispatchEvent(new Event("input"))));
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (lab.shadowRoot.querySelector("[aria-busy=true]"));
  }
  dispatchEvent(new PointerEvent("pointerup"));
  return { opening, times: times.filter(Boolean) };
}

export default async function* ({ browser, address, seed }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${address}dist/index.html`);
  const scenarios = randomScenarios(seed);
  for (const [size, moves] of Object.entries({ small: 100, large: 40 })) {
    const rows = [];
    for (const { view, [size]: scenario } of scenarios) {
      const { opening, times } = await page.evaluate(drag, { scenario, moves });
      const slow = percentile(times, 0.95);
      rows.push({
        view,
        moves: times.length,
        opening: opening.toFixed(0),
        median: percentile(times, 0.5).toFixed(1),
        "95th percentile": slow.toFixed(1),
        reached: reached(slow <= 2 * frame, slow <= frame),
      });
    }
    yield { title: `Input to painted frame, ${size} inputs, S = 10,000: milliseconds (must 33.3, goal 16.7)`, rows };
  }
  const { show: _, ...scenario } = scenarios.find(({ view }) => view === "accuracy").small;
  const { opening } = await page.evaluate(drag, { scenario, moves: 0 });
  yield { title: "Long work", rows: [{ view: "accuracy, with 1,000 repeats", milliseconds: opening.toFixed(0) }] };
  await page.close();
}
