/** Some browsers read the file only once the reader has chosen where it goes. */
const keptMilliseconds = 60_000;

/** Hands a file to the browser. A sandbox that forbids downloads drops it without a word. */
export function saveFile(name: string, content: string | Blob): void {
  // Excel reads a CSV as UTF-8 only after a byte-order mark.
  const file = new Blob([name.endsWith(".csv") ? "\ufeff" : "", content], { type: "application/octet-stream" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMilliseconds);
}
