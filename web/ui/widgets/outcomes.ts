import { html, nothing } from "lit";
import type { Data } from "../../../wasm/api/counts.ts";
import { totalOf } from "../../model/input/batches.ts";
import { ordersOf } from "../../model/input/observations.ts";
import { sayBatch } from "../../model/report/words.ts";
import { say } from "./language.ts";

/** More dots than this are drawn as one bar. */
const maxDots = 120;

/**
 * Observations as dots, of which the filled ones are successes. Where a batch has no order, its successes stand
 * together. Those after the first `seen` are pale.
 */
export function outcomeDots(batches: Data[], order?: string, seen = Infinity): unknown {
  const { successes, trials } = totalOf(batches);
  const isSound = batches.every(
    (batch) =>
      Number.isInteger(batch.trials + batch.successes) && batch.successes >= 0 && batch.successes <= batch.trials,
  );
  if (!isSound || trials === 0) return nothing;
  const picture = (content: unknown) =>
    html`<span class="outcomes ${trials > 40 ? "many" : ""}" role="img" aria-label=${say(sayBatch({ successes, trials }))}>${content}</span>`;
  if (trials > maxDots)
    return picture(html`<span class="share" .style=${`--share: ${(100 * successes) / trials}%`}></span>`);
  const orders = ordersOf(batches, order);
  let passed = 0;
  return picture(
    batches.map((batch, index) => {
      const start = passed;
      passed += batch.trials;
      const outcomes = orders[index] ?? "1".repeat(batch.successes).padEnd(batch.trials, "0");
      // Part of a batch that has no order is no particular dots.
      const isUnseen = (place: number) => (orders[index] ? start + place : start) >= seen;
      return html`<span>${Array.from(outcomes, (outcome, place) => html`<i class="${outcome === "1" ? "success" : ""} ${isUnseen(place) ? "unseen-yet" : ""}"></i>`)}</span>`;
    }),
  );
}
