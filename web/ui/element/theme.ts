import { darkPalette, lightPalette, type Palette } from "../chart/palette.ts";

const properties = (palette: Palette) =>
  Object.entries(palette)
    .map(([name, colour]) => `--${name}:var(--proportion-lab-${name},${colour})`)
    .join(";");

/** Each colour, which an author can set as --proportion-lab-NAME. Forced colours set the paper, whatever the theme. */
export const themeStyles = `.lab{${properties(lightPalette)}}
  @media screen and (forced-colors:none){.lab.dark{${properties(darkPalette)}}}
  @media screen and (forced-colors:active) and (prefers-color-scheme:dark){.lab{${properties(darkPalette)}}}`;

/** Light text means a dark page, however the host switches its theme. The probe's outline is its text colour in sRGB. */
export function hasLightText(probe: Element): boolean {
  const [, red, green, blue] = getComputedStyle(probe).outlineColor.split(" ").map(Number.parseFloat);
  return 0.299 * Number(red) + 0.587 * Number(green) + 0.114 * Number(blue) > 0.5;
}
