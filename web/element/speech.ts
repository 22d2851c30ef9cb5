import { simulatedText } from "../display/results.ts";
import { shownPanels } from "../display/show.ts";
import type { Report } from "../report/report.ts";

/** What could be said of a report, most telling first. */
function sentencesOf({ panels, scenario }: Report): string[] {
  const shown = shownPanels(panels, scenario.show);
  const blocks = shown.flatMap(({ blocks }) => blocks);
  const simulated = blocks
    .flatMap((block) => (block.type === "results" ? block.rows : []))
    .map((row) => row.simulated !== undefined && `${row.label}, simulated: ${simulatedText(row, scenario.digits)}.`);
  const figures = blocks.map((block) => block.type === "figure" && block.description);
  return [...shown.map(({ answer }) => answer), ...simulated, ...figures].map((sentence) => sentence || "");
}

/** The first thing that has changed: an answer after new data, say, but an estimate after a new seed. */
export function newsOf(report: Report, before?: Report): string {
  const known = before ? sentencesOf(before) : [];
  return sentencesOf(report).find((sentence) => sentence && !known.includes(sentence)) ?? "";
}
