import { m } from "../../../messages/text.ts";
import type { Figure } from "../../model/report/figure.ts";
import { figureTable } from "../chart/figure-table.ts";
import { translateFigure } from "../chart/translate.ts";
import { exportButtons } from "./buttons.ts";
import { figurePng } from "./png.ts";
import { figureSvg } from "./svg.ts";
import { tableCsv } from "./tables.ts";

export const figureExports = (figure: Figure): unknown =>
  exportButtons(
    [
      { label: m("share.saveSvg"), file: `${figure.id}.svg`, make: () => figureSvg(translateFigure(figure)).svg },
      { label: m("share.savePng"), file: `${figure.id}.png`, make: () => figurePng(translateFigure(figure)) },
      { label: m("share.saveCsv"), file: `${figure.id}.csv`, make: () => tableCsv(figureTable(figure)) },
    ],
    figure,
  );
