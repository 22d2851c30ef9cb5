import type { Bounds } from "../../wasm/api/quantity.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import { holds } from "../report/plots.ts";
import { categoryContrastLaw, contrastLaw } from "./contrast-laws.ts";
import { type Law, wholeLaw } from "./law.ts";
import { countLaw, proportionLaw, shareOf } from "./proportion-laws.ts";
import { abridged, substituted, summed, type Writer } from "./writer.ts";

export function lawOf(subject: Subject, writer: Writer): Law {
  switch (subject.kind) {
    case "proportion":
      return proportionLaw(writer, subject.belief, subject.scale);
    case "share":
      return proportionLaw(writer, shareOf(subject.alpha, subject.category));
    case "count":
      return countLaw(writer, subject.belief, subject.trials);
    case "choice": {
      const { weights } = subject;
      const chance = (bounds: Bounds) =>
        `\\frac{${summed(weights.filter((_, y) => holds(bounds, y)))}}{${summed(weights)}}`;
      return { ...wholeLaw("\\frac{w_y}{\\sum_k w_k}", weights.length - 1), ...(writer.hasNumbers && { chance }) };
    }
    case "leader": {
      const { alpha } = subject;
      const law = wholeLaw(
        "\\int_0^\\infty g(t, \\alpha_y) \\prod_{j \\ne y} G(t, \\alpha_j) \\, dt",
        alpha.length - 1,
      );
      const leads = (own: number, y: number) => {
        const others = alpha.filter((_, j) => j !== y).map((each) => `G(t, ${substituted(each)})`);
        return `\\int_0^\\infty g(t, ${substituted(own)}) \\, ${abridged(others).join(" \\, ")} \\, dt`;
      };
      const chance = (bounds: Bounds) => {
        const terms = alpha.flatMap((own, y) => (holds(bounds, y) ? leads(own, y) : []));
        return writer.hasNumbers || terms.length !== 1 ? abridged(terms).join(" + ") || "0" : (law.mass ?? "");
      };
      return { ...law, chance };
    }
    case "contrast":
      return contrastLaw(writer, subject);
    case "category-contrast":
      return categoryContrastLaw(writer, subject);
  }
}
