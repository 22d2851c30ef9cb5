import type { Data } from "../../../wasm/api/counts.ts";

export const onesIn = (order: string): number => order.replaceAll("0", "").length;

/** Whether a run of 0s and 1s gives these batches in turn, with none left over. */
export function fitsOrder(batches: Data[], order: string): boolean {
  let start = 0;
  const fits = ({ successes, trials }: Data) => {
    start += trials;
    return onesIn(order.slice(start - trials, start)) === successes;
  };
  return batches.every(fits) && start === order.length;
}

/** Nobody steps through more observations than this, and their order would go with every change of the scenario. */
export const maxOrdered = 100_000;

/** For each batch, its observations in order where that is known: from `order`, or because they are all alike. */
export function ordersOf(batches: Data[], order = ""): (string | undefined)[] {
  const isStated = fitsOrder(batches, order);
  let end = 0;
  return batches.map(({ successes, trials }) => {
    end += trials;
    if (isStated) return order.slice(end - trials, end);
    const isAlike = successes === 0 || successes === trials;
    return isAlike && trials >= 0 && trials <= maxOrdered ? (successes > 0 ? "1" : "0").repeat(trials) : undefined;
  });
}
