import { m, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import type { Data } from "../../../../wasm/api/counts.ts";
import { sayBelief } from "../../../model/families/prior.ts";
import type { Figure, Mark } from "../../../model/report/figure.ts";
import { sayEnds } from "../../../model/report/percentages.ts";
import type { Column, Panel, Row, Table } from "../../../model/report/report.ts";
import { type Context, withField } from "../../report/context.ts";
import type { DataSequence } from "../../report/data-sequence.ts";
import { sayInterval } from "../../report/lines.ts";
import { intervalQuestions, labelledFor, meanQuestion, measure } from "../../report/measure.ts";
import type { NamedPrior } from "../../report/named-priors.ts";
import { proportion } from "../../report/overlay.ts";
import { panel, type Step } from "../../report/panel.ts";
import { scaleLabels } from "../../report/proportion.ts";

/** The belief after some of the data. */
interface Stop {
  trials: number;
  belief: Text;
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
  const posterior = withField("data", () => context.lab.update(prior, data, { keepPossible: true }));
  const questions = [meanQuestion, ...intervalQuestions({ level: context.scenario.level })];
  const { rows } = measure(context, proportion(posterior), questions, { prefix: "", draws: 0 });
  // A row's source would keep each posterior alive.
  return { trials: data.trials, belief: sayBelief(posterior), rows: rows.map(({ source, ...row }) => row) };
}

const valuesOf = (stops: Stop[], index: number) => stops.map(({ rows }) => rows[index]?.exact ?? Number.NaN);

function marksOf({ prior, stops, ends }: Track, level: Text): Mark[] {
  const x = stops.map(({ trials }) => trials);
  const role = prior.isAlone ? "posterior" : prior.role;
  const band: Mark = { kind: "area", x, y: valuesOf(stops, 2), base: valuesOf(stops, 1), role, label: level };
  return [
    ...(prior.isAlone ? [band] : []),
    {
      kind: "line",
      x,
      y: valuesOf(stops, 0),
      role,
      label: prior.isAlone ? m("update.posteriorMean") : prior.posteriorName,
    },
    { kind: "dots", x: ends.map(({ trials }) => trials), y: valuesOf(ends, 0), role },
  ];
}

function columnsOf({ prior, ends }: Track): Column[] {
  const numbers = (ends.at(-1)?.rows ?? []).map(({ label, format, spread }, index) => ({
    label: prior.isAlone ? label : labelledFor(prior.posteriorName, { label }).label,
    format,
    spread,
    values: valuesOf(ends, index),
  }));
  return prior.isAlone
    ? [{ label: m("words.posterior"), values: ends.map(({ belief }) => belief) }, ...numbers]
    : numbers.slice(0, 1);
}

/** The posterior mean and interval, observation by observation and batch by batch. */
export function* sequencePanel(
  context: Context,
  priors: NamedPrior[],
  sequence: DataSequence,
  seen: number,
): Generator<Step, Panel[]> {
  if (sequence.trials === 0) return [];
  const tracks: Track[] = [];
  for (const prior of priors) {
    const places = sequence.stops(prior.belief.components.length > 500 ? 12 : 50);
    const stops: Stop[] = [];
    for (const data of places) {
      stops.push(stopAt(context, prior.belief, data));
      yield { done: 0.3 + (0.7 * (tracks.length + stops.length / places.length)) / priors.length };
    }
    const ends = sequence.totals.flatMap(({ trials }) => stops.find((stop) => stop.trials === trials) ?? []);
    tracks.push({ prior, stops, ends });
  }

  const build = () => {
    const level = sayInterval(context.scenario);
    const [{ prior, stops }] = tracks as [Track];
    const between = (stop?: Stop) => m("words.range", sayEnds(stop?.rows[1]?.exact ?? 0, stop?.rows[2]?.exact ?? 1));
    const answer = m("update.sequence", {
      isAlone: prior.isAlone,
      name: prior.name,
      level,
      first: between(stops[0]),
      last: between(stops.at(-1)),
      trials: sequence.trials,
    });
    // The wide start would flatten all that follows for a rare event.
    const later = tracks.flatMap((track) => track.stops.filter(({ trials }) => trials >= sequence.trials / 20));
    const highest = Math.max(...valuesOf(later, 2));
    const now: Mark[] =
      seen < sequence.trials ? [{ kind: "rule", x: seen, role: "data", label: m("update.seenSoFar") }] : [];
    const figure: Figure = {
      type: "figure",
      id: "sequence-figure",
      title: m("update.sequenceTitle"),
      description: answer,
      x: sequence.axis,
      y: { label: scaleLabels.p, domain: [0, Math.min(1, 1.5 * highest) || 1] },
      marks: [...tracks.flatMap((track) => marksOf(track, level)), ...now],
    };
    const columns = [...sequence.columns, ...tracks.flatMap(columnsOf)];
    const table: Table = { type: "table", id: "batches-table", title: m("label.afterEachBatch"), columns };
    return {
      answer,
      blocks: [figure, sequence.totals.length > 1 && table, sequence.isKnownAt(seen) && sequence.note()],
    };
  };
  return [panel({ id: "sequence", question: m("update.sequenceQuestion"), folded: true }, build)];
}
