import { darkPalette, lightPalette, type Palette } from "../chart/palette.ts";

const properties = (palette: Palette) =>
  Object.entries(palette)
    .map(([name, colour]) => `--${name}:var(--proportion-lab-${name},${colour})`)
    .join(";");

/** Each colour, which an author can set as --proportion-lab-NAME. */
export const themeStyles = `.lab{${properties(lightPalette)}}@media screen{.lab.dark{${properties(darkPalette)}}}`;

let painter: CanvasRenderingContext2D | null | undefined;

/** Light text means a dark page, however the host switches its theme. Painting reads a colour in any notation. */
export function hasLightText(element: Element): boolean {
  painter ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!painter) return false;
  painter.clearRect(0, 0, 1, 1);
  painter.fillStyle = getComputedStyle(element).color;
  painter.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = painter.getImageData(0, 0, 1, 1).data;
  return 0.299 * red + 0.587 * green + 0.114 * blue > 128;
}
