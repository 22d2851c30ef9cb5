/** While a pointer is down, sentences keep their height, so that what is being dragged or watched stays put. */
export function holdSentences({ currentTarget }: Event): void {
  const sentences = [
    ...(currentTarget as Element).querySelectorAll<HTMLElement>(".panel > h2, .answer, .opening, .told, .sample"),
  ];
  const heights = sentences.map((sentence) => getComputedStyle(sentence).height);
  const hold = (event?: Event) =>
    sentences.forEach(({ style }, index) => {
      style.height = event ? "" : (heights[index] ?? "");
    });
  hold();
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, hold, { once: true, capture: true });
}
