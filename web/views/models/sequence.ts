import type { Data } from "../../../wasm/api/lab.ts";
import type { ModelTable } from "../../../wasm/api/updating.ts";
import { Arrival } from "../../report/arrival.ts";
import type { Axis, Figure, Mark } from "../../report/figure.ts";
import { panel, type Step } from "../../report/panel.ts";
import type { Column, Panel, Table } from "../../report/report.ts";
import { farLog, fromLog } from "../../report/weighing.ts";
import { sayData } from "../../report/words.ts";
import type { Contest } from "./contest.ts";

/** Up to this logarithm, Bayes factors are marked on the axis as themselves. */
const mostLogOnAxis = farLog / 2;

/** How the Bayes factor of the first model against each other moves, observation by observation. */
export function* sequencePanel(contest: Contest): Generator<Step, Panel[]> {
  const { context, models } = contest;
  const arrival = new Arrival(context);
  if (arrival.trials === 0) return [];
  const stops = arrival.stops(50);
  const tables = new Map<number, ModelTable>();
  for (const data of stops) {
    tables.set(data.trials, contest.weigh(data));
    yield { done: 0.3 + (0.6 * tables.size) / stops.length };
  }

  const build = () => {
    const [x, ends] = [[...tables.keys()], arrival.totals.map(({ trials }) => trials)];
    const logsAt = (places: number[], index: number) =>
      places.map((trials) => 0 - (tables.get(trials)?.logBayesFactor[index] ?? 0));
    const finite = models.flatMap((_, index) => logsAt(x, index)).filter(Number.isFinite);
    const [least, most] = [Math.min(0, ...finite), Math.max(0, ...finite)];
    const inLogs = Math.max(most, -least) > mostLogOnAxis;
    const shown = (log: number) => (inLogs ? log : fromLog(log));
    const drawnAt = (places: number[], index: number) =>
      logsAt(places, index).map((log) => (Number.isFinite(log) ? shown(log) : Number.NaN));
    const factor = inLogs ? "Log Bayes factor" : "Bayes factor";
    const room = Math.max(0.75, 0.1 * (most - least));
    const y: Axis = {
      label: `${factor} for ${models[0]?.name}`,
      domain: [shown(least - room), shown(most + room)],
      log: !inLogs,
    };

    const rivals = [...models.entries()].slice(1);
    const marks = rivals.flatMap(([index, { role, name }]): Mark[] => [
      { kind: "line", x, y: drawnAt(x, index), role, label: `against ${name}` },
      { kind: "dots", x: ends, y: drawnAt(ends, index), role },
    ]);
    const [first = contest.data] = arrival.totals;
    const say = (data: Data) => `${sayData(data)} ${contest.verdict(data).text}`;
    const answer =
      first.trials > 0 && first.trials < arrival.trials
        ? `After the first batch, ${say(first)}; in the end, ${say(contest.data)}.`
        : `It starts even, and in the end ${say(contest.data)}.`;
    const figure: Figure = {
      type: "figure",
      id: "sequence-figure",
      title: "The Bayes factor as the data arrives",
      description: answer,
      x: arrival.axis,
      y,
      marks: [{ kind: "level", y: shown(0), role: "guide", label: "Even", given: true }, ...marks],
    };

    const factors = rivals.map(
      ([index, { name }]): Column => ({
        label: `${factor}, ${models[0]?.name} to ${name}`,
        format: inLogs ? "signed" : "number",
        values: logsAt(ends, index).map(shown),
      }),
    );
    const probabilities = models.map(
      ({ name }, index): Column => ({
        label: `P(${name})`,
        format: "probability",
        values: ends.map((trials) => tables.get(trials)?.posterior[index] ?? Number.NaN),
      }),
    );
    const columns = [...arrival.columns, ...factors, ...probabilities];
    const table: Table = { type: "table", id: "batches-table", title: "After each batch", columns };
    return { answer, blocks: [figure, ends.length > 1 && table, arrival.note] };
  };
  return [panel({ id: "sequence", question: "How does the Bayes factor move as the data arrives?" }, build)];
}
