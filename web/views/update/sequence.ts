import type { Belief } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/lab.ts";
import type { Arrival } from "../../report/arrival.ts";
import { blaming, type Context } from "../../report/context.ts";
import type { Figure, Mark } from "../../report/figure.ts";
import { formatPercent } from "../../report/format.ts";
import { intervalQuestions, meanQuestion, measure } from "../../report/measure.ts";
import type { NamedPrior } from "../../report/named-priors.ts";
import { proportion } from "../../report/overlay.ts";
import { panel, type Step } from "../../report/panel.ts";
import { scaleLabels } from "../../report/proportion.ts";
import type { Column, Panel, Row, Table } from "../../report/report.ts";
import { counted, sayBelief } from "../../report/words.ts";

/** The belief after some of the data. */
interface Stop {
  trials: number;
  belief: string;
  /** The mean, then the ends of the interval. */
  rows: Row[];
}

interface Track {
  prior: NamedPrior;
  stops: Stop[];
  /** The stop at the end of each batch. */
  ends: Stop[];
}

function stopAt(context: Context, prior: Belief, data: Data): Stop {
  const posterior = blaming("data", () => context.lab.update(prior, data, { keepPossible: true }));
  const questions = [meanQuestion, ...intervalQuestions({ level: context.scenario.level })];
  const { rows } = measure(context, proportion(posterior), questions, { prefix: "", draws: 0 });
  // A row's source would keep each posterior alive.
  return { trials: data.trials, belief: sayBelief(posterior), rows: rows.map(({ source, ...row }) => row) };
}

const valuesOf = (stops: Stop[], index: number) => stops.map(({ rows }) => rows[index]?.exact ?? Number.NaN);

function marksOf({ prior, stops, ends }: Track, level: string): Mark[] {
  const x = stops.map(({ trials }) => trials);
  const role = prior.isAlone ? "posterior" : prior.role;
  const band: Mark = { kind: "area", x, y: valuesOf(stops, 2), base: valuesOf(stops, 1), role, label: level };
  return [
    ...(prior.isAlone ? [band] : []),
    { kind: "line", x, y: valuesOf(stops, 0), role, label: prior.isAlone ? "Posterior mean" : prior.posteriorName },
    { kind: "dots", x: ends.map(({ trials }) => trials), y: valuesOf(ends, 0), role },
  ];
}

function columnsOf({ prior, ends }: Track): Column[] {
  const numbers = (ends.at(-1)?.rows ?? []).map(({ label, format, spread }, index) => ({
    label: prior.isAlone ? label : `${prior.posteriorName}: mean`,
    format,
    spread,
    values: valuesOf(ends, index),
  }));
  return prior.isAlone
    ? [{ label: "Posterior", values: ends.map(({ belief }) => belief) }, ...numbers]
    : numbers.slice(0, 1);
}

/** The posterior mean and interval, observation by observation and batch by batch. */
export function* sequencePanel(
  context: Context,
  priors: NamedPrior[],
  arrival: Arrival,
  seen: number,
): Generator<Step, Panel[]> {
  if (arrival.trials === 0) return [];
  const tracks: Track[] = [];
  for (const prior of priors) {
    const places = arrival.stops(prior.belief.components.length > 500 ? 12 : 50);
    const stops: Stop[] = [];
    for (const data of places) {
      stops.push(stopAt(context, prior.belief, data));
      yield { done: 0.3 + (0.7 * (tracks.length + stops.length / places.length)) / priors.length };
    }
    const ends = arrival.totals.flatMap(({ trials }) => stops.find((stop) => stop.trials === trials) ?? []);
    tracks.push({ prior, stops, ends });
  }

  const build = () => {
    const level = `${formatPercent(context.scenario.level)} interval`;
    const [{ prior, stops }] = tracks as [Track];
    const between = (stop?: Stop) => `${context.say(stop?.rows[1])} to ${context.say(stop?.rows[2])}`;
    const answer =
      `${prior.isAlone ? "The" : `For ${prior.name}, the`} ${level} runs from ${between(stops[0])} at the start, ` +
      `and from ${between(stops.at(-1))} after ${counted(arrival.trials, "observation")}.`;
    // The wide start would flatten all that follows for a rare event.
    const later = tracks.flatMap((track) => track.stops.filter(({ trials }) => trials >= arrival.trials / 20));
    const highest = Math.max(...valuesOf(later, 2));
    const now: Mark[] = seen < arrival.trials ? [{ kind: "rule", x: seen, role: "data", label: "Seen so far" }] : [];
    const figure: Figure = {
      type: "figure",
      id: "sequence-figure",
      title: "The posterior mean as the data arrives",
      description: answer,
      x: arrival.axis,
      y: { label: scaleLabels.p, domain: [0, Math.min(1, 1.5 * highest) || 1] },
      marks: [...tracks.flatMap((track) => marksOf(track, level)), ...now],
    };
    const columns = [...arrival.columns, ...tracks.flatMap(columnsOf)];
    const table: Table = { type: "table", id: "batches-table", title: "After each batch", columns };
    return { answer, blocks: [figure, arrival.totals.length > 1 && table, seen === arrival.trials && arrival.note] };
  };
  return [panel({ id: "sequence", question: "How does belief move as the data arrives?" }, build)];
}
