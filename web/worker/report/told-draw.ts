import { m, styled } from "../../../messages/text.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import type { ToldDraw } from "../../model/report/report.ts";
import type { Stage } from "../../model/report/words.ts";
import { isDining } from "../../model/report/words.ts";
import type { Context } from "./context.ts";

/** The last draw of a run: a proportion, and perhaps then a sample with that proportion. */
export function tellDraw(
  { draws, scenario }: Context,
  stage: Stage,
  p: number | undefined,
  sample?: Data,
): ToldDraw | undefined {
  if (p === undefined) return undefined;
  const draw = { number: draws, stage, value: styled(p, { format: "proportion" }, 3) };
  if (!sample) return { text: m("told.proportion", draw) };
  const words = { isDining: isDining(scenario), ...sample };
  return { text: m("told.sample", { ...draw, ...words }), sample: [sample, m("told.count", words)] };
}
