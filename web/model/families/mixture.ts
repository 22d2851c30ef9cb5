import { allOf, m } from "../../../messages/text.ts";
import { mixture } from "../../../wasm/api/belief.ts";
import { uniform } from "./beta.ts";
import { type Forms, inFull } from "./family.ts";
import type { Prior } from "./index.ts";
import { pointsOf } from "./point.ts";

export interface MixturePrior {
  form: "mixture";
  parts: [Prior, number][];
}

export const mixtureForms: Forms<MixturePrior> = {
  mixture: {
    title: m("form.mixture"),
    example: "mixture(point(0.5):1,beta(10,10):1)",
    read: (grammar) => ({ form: "mixture", parts: grammar.weighted(grammar.prior) }),
    write: ({ parts }, inner) => parts.map(([part, weight]) => `${inner(part)}:${weight}`),
    belief({ parts }, lab, inner) {
      let points = 0;
      const beliefs = parts.map(([part]) => {
        const belief = inner(part);
        // Refused as they mount up, since a short link can state thousands of grids.
        points += pointsOf(belief).length;
        lab.check("points", m("field.points"), points);
        return belief;
      });
      return mixture(
        beliefs,
        parts.map(([, weight]) => weight),
      );
    },
    restate: ({ prior }) => ({
      form: "mixture",
      parts: [
        [prior, 1],
        [prior.form === "point" ? uniform : { form: "point", p: 0.5 }, 1],
      ],
    }),
    // The brackets show where a part ends, since it may hold a list of its own.
    describe: ({ parts }, inner) =>
      m("stated.mixture", {
        parts: allOf(parts.map(([part, weight]) => m("stated.part", { weight: inFull(weight), prior: inner(part) }))),
      }),
    fields: ({ form, parts }) => [{ kind: "parts", key: "part", parts, with: (changed) => ({ form, parts: changed }) }],
  },
};
