import { figureTable } from "../display/figure-table.ts";
import type { Figure } from "../report/figure.ts";
import { exportButtons } from "./buttons.ts";
import { figurePng } from "./png.ts";
import { figureSvg } from "./svg.ts";
import { tableCsv } from "./tables.ts";

export const figureExports = (figure: Figure): unknown =>
  exportButtons(
    [
      { label: "Save SVG", file: `${figure.id}.svg`, make: () => figureSvg(figure).svg },
      { label: "Save PNG", file: `${figure.id}.png`, make: () => figurePng(figure) },
      { label: "Save CSV", file: `${figure.id}.csv`, make: () => tableCsv(figureTable(figure)) },
    ],
    figure,
  );
