import { m } from "../../../messages/text.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import { onesIn, ordersOf } from "../../model/input/observations.ts";
import type { Axis } from "../../model/report/figure.ts";
import type { Column, Note } from "../../model/report/report.ts";
import type { Context } from "./context.ts";

/** The data as it came in, one observation after another. */
export class DataSequence {
  /** The data so far at the end of each batch. */
  readonly totals: Data[];
  readonly trials: number;
  readonly #context: Context;
  readonly #batches: Data[];
  readonly #orders: (string | undefined)[];

  constructor(context: Context) {
    const { data, order } = context.scenario;
    this.#context = context;
    this.#batches = data;
    this.trials = context.data().trials;
    this.totals = data.map((_, index) => context.lab.pool(data.slice(0, index + 1)));
    this.#orders = ordersOf(data, order);
  }

  /** The batches as far as the first `seen` observations. With no order to go by, successes are spread evenly. */
  batchesUpTo(seen: number): Data[] {
    return this.#batches.flatMap((batch, index) => {
      const start = this.totals[index - 1]?.trials ?? 0;
      const trials = seen - start;
      if (trials >= batch.trials) return batch;
      if (trials <= 0) return [];
      const order = this.#orders[index];
      return {
        successes: order ? onesIn(order.slice(0, trials)) : Math.round(trials * (batch.successes / batch.trials)),
        trials,
      };
    });
  }

  upTo(seen: number): Data {
    return this.#context.lab.pool(this.batchesUpTo(seen));
  }

  /** Whether the counts after so many observations are known, rather than supposed. */
  isKnownAt(seen: number): boolean {
    const index = this.totals.findIndex(({ trials }) => trials >= seen);
    const { successes = 0, trials = 0 } = this.#batches[index] ?? {};
    return (
      seen === 0 ||
      seen === this.totals[index]?.trials ||
      !!this.#orders[index] ||
      successes === 0 ||
      successes === trials
    );
  }

  /** The data at each observation whose place is known, or at about `most` of them, from none to all. The ends of batches are among them. */
  stops(most: number): Data[] {
    const steps = this.trials <= 2 * most ? this.trials : most;
    // A belief moves fastest at the start.
    const place = (index: number) => (steps === this.trials ? index : Math.round(this.trials * (index / steps) ** 2));
    const places = Array.from({ length: steps + 1 }, (_, index) => place(index));
    const distinct = new Set([...places, ...this.totals.map(({ trials }) => trials)]);
    return [...distinct]
      .filter((seen) => this.isKnownAt(seen))
      .sort((first, second) => first - second)
      .map((seen) => this.upTo(seen));
  }

  get axis(): Axis {
    return { label: m("sequence.observationsSoFar"), domain: [-0.02 * this.trials, 1.02 * this.trials], whole: true };
  }

  /** The start of a table with a row for each batch. */
  get columns(): Column[] {
    const unbroken = ({ successes, trials }: Data) =>
      trials === 0 ? m("sequence.noData") : m("sequence.data", { successes, trials });
    return [
      {
        label: m("sequence.batch"),
        given: true,
        values: this.#batches.map((batch, index) =>
          m("sequence.numbered", { number: index + 1, batch: unbroken(batch) }),
        ),
      },
      { label: m("sequence.dataSoFar"), given: true, values: this.totals.map(unbroken) },
    ];
  }

  /** Says so if the order is unknown, and whether one has had to be supposed. */
  note(isSupposed = false): Note | false {
    const text = m("sequence.unordered", { isStated: !!this.#context.scenario.order, isSupposed });
    const isOpen = this.#batches.some(
      ({ successes, trials }, index) => successes > 0 && successes < trials && !this.#orders[index],
    );
    return isOpen && { type: "note", id: "order", text, given: true };
  }
}
