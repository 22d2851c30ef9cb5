import type { Role } from "../../model/report/figure.ts";

export type Colour = Role | "ink" | "muted" | "line" | "paper";
export type Palette = Record<Colour, string>;

/** Each colour on a light page and on a dark one. All but `line` have a contrast of 4.5 or more with `paper`. */
const colours: Record<Colour, [string, string]> = {
  ink: ["#1f2328", "#e6e8eb"],
  muted: ["#59626d", "#a6aeb8"],
  line: ["#d5d9de", "#3d444d"],
  paper: ["#ffffff", "#16191d"],
  prior: ["#7a4fa8", "#c3a3ec"],
  likelihood: ["#8f6400", "#e3b84f"],
  posterior: ["#14639e", "#78b9f0"],
  event: ["#c2410c", "#ff9a68"],
  data: ["#1f2328", "#e6e8eb"],
  guide: ["#59626d", "#a6aeb8"],
  series1: ["#14639e", "#78b9f0"],
  series2: ["#b3480f", "#ff9a68"],
  series3: ["#1b7a55", "#62cfa1"],
  series4: ["#7a4fa8", "#c3a3ec"],
  series5: ["#8f6400", "#e3b84f"],
  series6: ["#b52d6b", "#f590bb"],
};

const paletteOf = (pick: (name: string, pair: [string, string]) => string) =>
  Object.fromEntries(Object.entries(colours).map(([name, pair]) => [name, pick(name, pair)])) as Palette;

export const lightPalette = paletteOf((_, [light]) => light);
export const darkPalette = paletteOf((_, [, dark]) => dark);
/** Follows the theme and an author's CSS properties. */
export const pagePalette = paletteOf((name) => `var(--${name})`);

/** In units of the line's thickness, so that no meaning rests on colour alone. */
export const dashes: Partial<Record<Role, number[]>> = {
  prior: [3.5, 2.5],
  likelihood: [0.1, 2.2],
  guide: [2, 3],
  series2: [4, 2.5],
  series3: [0.1, 2.2],
  series4: [5, 2, 0.1, 2],
  series5: [1.5, 2.2],
  series6: [8, 3],
};
