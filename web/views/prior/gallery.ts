import { beta } from "../../../wasm/api/belief.ts";
import type { Context } from "../../report/context.ts";
import type { Figure } from "../../report/figure.ts";
import { panel } from "../../report/panel.ts";
import { plotMarks } from "../../report/plots.ts";
import type { Panel } from "../../report/report.ts";

const shapes: [a: number, b: number, opinion: string][] = [
  [0.5, 0.5, "Values near 0 or 1 are likeliest."],
  [0.5, 1, "Small values are likeliest, those near 0 most of all."],
  [0.5, 2, "Values near 0 are likeliest, and those near 1 hardly possible."],
  [1, 0.5, "Large values are likeliest, those near 1 most of all."],
  [1, 1, "Every value is as likely as any other."],
  [1, 2, "Belief falls evenly from 0 to 1."],
  [4, 0.5, "Values near 1 are by far the likeliest."],
  [4, 1, "Belief rises all the way to 1."],
  [4, 2, "Belief peaks at 0.75 and falls to nothing at both ends."],
];

let figures: Figure[] | undefined;

export const galleryPanel = ({ lab }: Context): Panel =>
  panel({ id: "gallery", question: "What shapes can a Beta prior take?" }, () => {
    figures ??= shapes.map(([a, b, description]) => ({
      type: "figure",
      id: `beta-${a}-${b}`,
      title: `Beta(${a}, ${b})`,
      description,
      size: "small",
      given: true,
      x: { label: "", domain: [0, 1] },
      y: { label: "", domain: [0, 4] },
      marks: lab
        .sketch([{ kind: "proportion", belief: beta(a, b) }], { domain: [0, 1] })
        .flatMap((plot) => plotMarks(plot, { role: "prior" })),
      action: { label: `Use Beta(${a}, ${b})`, changes: { prior: `beta(${a},${b})` } },
    }));
    return {
      answer: "A shape below 1 piles belief at its end, and two shapes above 1 make a hump.",
      blocks: [{ type: "gallery", id: "gallery-figures", title: "Nine Beta curves", figures }],
    };
  });
