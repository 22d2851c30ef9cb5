import type { Axis, Figure, Mark } from "../../model/report/figure.ts";
import { say } from "../widgets/language.ts";

const translateAxis = (axis: Axis): Axis<string> => ({ ...axis, label: say(axis.label), names: axis.names?.map(say) });

function translateMark(mark: Mark): Mark<string> {
  const label = mark.label && say(mark.label);
  return mark.kind === "text" ? { ...mark, label, text: say(mark.text) } : { ...mark, label };
}

/** A figure with its words in the page's language, since their lengths decide its layout. */
export const translateFigure = (figure: Figure): Figure<string> => ({
  ...figure,
  title: say(figure.title),
  description: say(figure.description),
  x: translateAxis(figure.x),
  y: translateAxis(figure.y),
  rightY: figure.rightY && translateAxis(figure.rightY),
  marks: figure.marks.map(translateMark),
});
