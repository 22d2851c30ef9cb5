import type { Translator } from "../../../messages/translator.ts";
import type { Axis, Figure, Mark } from "../../model/report/figure.ts";

/** A figure with its words in the page's language, since their lengths decide its layout. */
export function translateFigure(figure: Figure, { say }: Translator): Figure<string> {
  const translateAxis = (axis: Axis): Axis<string> => ({
    ...axis,
    label: say(axis.label),
    names: axis.names?.map(say),
  });
  const translateMark = (mark: Mark): Mark<string> => {
    const words = { label: mark.label && say(mark.label), detail: mark.detail && say(mark.detail) };
    if (mark.kind === "cells") return { ...mark, ...words, texts: mark.texts?.map((row) => row.map(say)) };
    return mark.kind === "text" ? { ...mark, ...words, text: say(mark.text) } : { ...mark, ...words };
  };
  return {
    ...figure,
    title: say(figure.title),
    description: say(figure.description),
    x: translateAxis(figure.x),
    y: translateAxis(figure.y),
    rightY: figure.rightY && translateAxis(figure.rightY),
    marks: figure.marks.map(translateMark),
  };
}
