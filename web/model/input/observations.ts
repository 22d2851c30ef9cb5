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
