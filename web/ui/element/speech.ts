import { m, sentences } from "../../../messages/text.ts";
import { type Report, rowsIn } from "../../model/report/report.ts";
import { shownPanels } from "../../model/report/show.ts";
import { simulatedText } from "../display/results.ts";
import { translators } from "../widgets/language.ts";

/** What could be said of a report, most telling first. */
function sentencesOf({ panels, scenario }: Report): string[] {
  const { say } = translators[scenario.symbol];
  const shown = shownPanels(panels, scenario.show);
  const blocks = shown.flatMap(({ blocks }) => blocks);
  const simulated = rowsIn(shown).map(
    (row) =>
      row.simulated !== undefined && m("page.spoken", { label: row.label, value: simulatedText(row, scenario.digits) }),
  );
  const figures = blocks.map((block) => block.type === "figure" && block.description);
  return [...shown.map(({ answer }) => answer), ...simulated, ...figures].map((sentence) => say(sentence || ""));
}

/** The first thing that has changed: an answer after new data, say, but an estimate after a new seed. */
export function newsOf(report: Report, before?: Report): string {
  const { lastDraw, scenario } = report;
  if (lastDraw && before && scenario.draws === before.scenario.draws + 1)
    return translators[scenario.symbol].say(sentences(lastDraw.text, lastDraw.sample?.[1]));
  const known = before ? sentencesOf(before) : [];
  return sentencesOf(report).find((sentence) => sentence && !known.includes(sentence)) ?? "";
}
