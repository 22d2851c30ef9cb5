/** When a redraw takes away the control that has the focus, the focus goes to whatever now stands in its place. */
export function keepFocus(root: HTMLElement | DocumentFragment): void {
  const stops = () => [...root.querySelectorAll<HTMLElement>("input,select,textarea,button,summary,a,.term")];
  let held: HTMLElement | undefined;
  let earlier: HTMLElement[] = [];

  root.addEventListener("focusin", ({ target }) => {
    held = target as HTMLElement;
    earlier = stops();
    earlier.length = earlier.indexOf(held) + 1;
  });
  root.addEventListener("focusout", ({ target }) =>
    // Some browsers send this just before they remove an element.
    queueMicrotask(() => {
      if (target === held && held.isConnected) held = undefined;
    }),
  );
  new MutationObserver(() => {
    if (!held || held.isConnected) return;
    const gone = held;
    held = undefined;
    if (document.activeElement !== document.body) return;
    const all = stops();
    const place = all.findLastIndex((stop) => earlier.includes(stop)) + 1;
    const twin = all.find((stop) => (gone.id ? stop.id === gone.id : stop.isEqualNode(gone)));
    // A stop that is hidden, disabled or behind a dialog refuses the focus, and the next is tried.
    for (const stop of [twin, ...all.slice(place), ...all.reverse()]) {
      if (!held) stop?.focus();
    }
  }).observe(root, { subtree: true, childList: true });
}
