import { m, sentences } from "../../../../messages/text.ts";
import type { Data } from "../../../../wasm/api/counts.ts";
import type { ModelTable } from "../../../../wasm/api/updating.ts";
import type { Axis, Figure, Mark } from "../../../model/report/figure.ts";
import { farLog } from "../../../model/report/formula.ts";
import type { Column, Panel, Table } from "../../../model/report/report.ts";
import { sayChance, sayData } from "../../../model/report/words.ts";
import { DataSequence } from "../../report/data-sequence.ts";
import { fromLog } from "../../report/model-probabilities.ts";
import { panel, type Step } from "../../report/panel.ts";
import { type ModelComparison, sayAgainst } from "./comparison.ts";

/** Up to this logarithm, Bayes factors are marked on the axis as themselves. */
const maxLogOnAxis = farLog / 2;

/** How the Bayes factor of the first model against each other moves, observation by observation. */
export function* sequencePanel(comparison: ModelComparison): Generator<Step, Panel[]> {
  const { context, models } = comparison;
  const sequence = new DataSequence(context);
  if (sequence.trials === 0) return [];
  const stops = sequence.stops(50);
  const tables = new Map<number, ModelTable>();
  for (const data of stops) {
    tables.set(data.trials, comparison.weigh(data));
    yield { done: 0.3 + (0.6 * tables.size) / stops.length };
  }

  const build = () => {
    const [x, ends] = [[...tables.keys()], sequence.totals.map(({ trials }) => trials)];
    const logsAt = (places: number[], index: number) =>
      places.map((trials) => 0 - (tables.get(trials)?.logBayesFactor[index] ?? 0));
    const finite = models.flatMap((_, index) => logsAt(x, index)).filter(Number.isFinite);
    const [least, most] = [Math.min(0, ...finite), Math.max(0, ...finite)];
    const inLogs = Math.max(most, -least) > maxLogOnAxis;
    const shown = (log: number) => (inLogs ? log : fromLog(log));
    const drawnAt = (places: number[], index: number) =>
      logsAt(places, index).map((log) => (Number.isFinite(log) ? shown(log) : Number.NaN));
    const factor = inLogs ? m("models.logBayesFactor") : m("models.bayesFactor");
    const room = Math.max(0.75, 0.1 * (most - least));
    const y: Axis = {
      label: m("words.valueFor", { value: factor, name: models[0]?.name ?? "" }),
      domain: [shown(least - room), shown(most + room)],
      log: !inLogs,
    };

    const rivals = [...models.entries()].slice(1);
    const marks = rivals.flatMap(([index, { role, name }]): Mark[] => [
      { kind: "line", x, y: drawnAt(x, index), role, label: m("models.against", { name }) },
      { kind: "dots", x: ends, y: drawnAt(ends, index), role },
    ]);
    const [first = comparison.data] = sequence.totals;
    const say = (data: Data, isLast: boolean) =>
      sentences(m("models.after", { isLast, data: sayData(data) }), comparison.verdict(data).text);
    const answer = sentences(
      first.trials > 0 && first.trials < sequence.trials ? say(first, false) : m("models.startsEven"),
      say(comparison.data, true),
    );
    const figure: Figure = {
      type: "figure",
      id: "sequence-figure",
      title: m("models.sequenceTitle"),
      description: answer,
      x: sequence.axis,
      y,
      marks: [{ kind: "level", y: shown(0), role: "guide", label: m("models.even"), given: true }, ...marks],
    };

    const factors = rivals.map(
      ([index, { name }]): Column => ({
        label: sayAgainst(factor, models[0]?.name ?? "", name),
        format: inLogs ? "signed" : "number",
        values: logsAt(ends, index).map(shown),
      }),
    );
    const probabilities = models.map(
      ({ name }, index): Column => ({
        label: sayChance(name),
        format: "probability",
        values: ends.map((trials) => tables.get(trials)?.posterior[index] ?? Number.NaN),
      }),
    );
    const columns = [...sequence.columns, ...factors, ...probabilities];
    const table: Table = { type: "table", id: "batches-table", title: m("label.afterEachBatch"), columns };
    return { answer, blocks: [figure, ends.length > 1 && table, sequence.note()] };
  };
  return [panel({ id: "sequence", question: m("models.sequenceQuestion"), folded: true }, build)];
}
