import { m } from "../../../messages/text.ts";
import type { Translator } from "../../../messages/translator.ts";
import type { Figure } from "../../model/report/figure.ts";
import { figureTable } from "../chart/figure-table.ts";
import { withGrips } from "../chart/handles.ts";
import { translateFigure } from "../chart/translate.ts";
import { exportButtons } from "./buttons.ts";
import { figurePng } from "./png.ts";
import { figureSvg } from "./svg.ts";
import { tableCsv } from "./tables.ts";

export function figureExports(figure: Figure, translator: Translator): unknown {
  const still = () =>
    translateFigure(
      withGrips(figure, () => false),
      translator,
    );
  return exportButtons(
    [
      { label: m("share.saveSvg"), file: `${figure.id}.svg`, make: () => figureSvg(still()).svg },
      { label: m("share.savePng"), file: `${figure.id}.png`, make: () => figurePng(still()) },
      { label: m("share.saveCsv"), file: `${figure.id}.csv`, make: () => tableCsv(figureTable(figure), translator) },
    ],
    figure,
  );
}
