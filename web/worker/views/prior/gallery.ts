import { m, type Text } from "../../../../messages/text.ts";
import { beta } from "../../../../wasm/api/belief.ts";
import { sayBelief } from "../../../model/families/prior.ts";
import type { Figure } from "../../../model/report/figure.ts";
import type { Panel } from "../../../model/report/report.ts";
import type { Context } from "../../report/context.ts";
import { panel } from "../../report/panel.ts";
import { plotMarks } from "../../report/plots.ts";

const shapes: [a: number, b: number, opinion: Text][] = [
  [0.5, 0.5, m("prior.bothEnds")],
  [0.5, 1, m("prior.lowEnd")],
  [0.5, 2, m("prior.lowNotHigh")],
  [1, 0.5, m("prior.highEnd")],
  [1, 1, m("prior.flat")],
  [1, 2, m("prior.falling")],
  [4, 0.5, m("prior.steep")],
  [4, 1, m("prior.rising")],
  [4, 2, m("prior.hump")],
];

export const galleryPanel = ({ lab }: Context): Panel =>
  panel({ id: "gallery", question: m("prior.galleryQuestion") }, () => {
    const figures = lab.cache.recall(["gallery"], () =>
      shapes.map(
        ([a, b, description]): Figure => ({
          type: "figure",
          id: `beta-${a}-${b}`,
          title: sayBelief(beta(a, b)),
          description,
          size: "small",
          given: true,
          x: { label: "", domain: [0, 1] },
          y: { label: "", domain: [0, 4] },
          marks: lab
            .sketch([{ kind: "proportion", belief: beta(a, b) }], { domain: [0, 1] })
            .flatMap((plot) => plotMarks(plot, { role: "prior" })),
          action: { label: m("prior.use", { belief: sayBelief(beta(a, b)) }), changes: { prior: `beta(${a},${b})` } },
        }),
      ),
    );
    return {
      answer: m("prior.galleryAnswer"),
      blocks: [{ type: "gallery", id: "gallery-figures", title: m("prior.gallery"), figures }],
    };
  });
