import { number } from "./arguments.ts";

/** Successes out of trials. Other fields, such as a count of missing values, may ride along. */
export interface Data {
  successes: number;
  trials: number;
}

export const toData = (data: Data): Data => ({
  successes: number("successes", data?.successes),
  trials: number("trials", data?.trials),
});
