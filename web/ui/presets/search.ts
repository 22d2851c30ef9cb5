import { type Preset, partsOf, presets } from "../../model/scenario/presets.ts";

/** The wholes that have every word. A number is looked for as a place in a book, so "2" does not find "20 students". */
export function searchPresets(query: string): Preset[] {
  const words = query.toLowerCase().match(/[\p{L}\d]+(\.\d+)*/gu) ?? [];
  return presets.filter((preset) => {
    const heading = `${preset.source} ${preset.title}`.toLowerCase();
    const text = [heading, ...[preset, ...partsOf(preset)].flatMap(({ id, note }) => [id, note])].join().toLowerCase();
    const has = (word: string) =>
      /\d/.test(word) ? RegExp(`\\b${word.replace(/(\d)[a-f]\d?$/, "$1")}(?!\\d)`).test(heading) : text.includes(word);
    return !preset.whole && words.every(has);
  });
}
