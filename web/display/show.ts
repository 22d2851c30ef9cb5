import type { Panel } from "../report/report.ts";
import type { Problem } from "../scenario/problem.ts";

const idsOf = (panels: Panel[]) => [
  ...new Set(panels.flatMap(({ id, blocks }) => [id, ...blocks.map(({ id }) => id)])),
];

/** The panels and blocks that `show` names. A block named alone comes without its panel's question and answer. */
export function shownPanels(panels: Panel[], show: string[] | undefined): Panel[] {
  if (!show || !idsOf(panels).some((id) => show.includes(id))) return panels;
  return panels.flatMap((panel) => {
    if (show.includes(panel.id)) return panel;
    const blocks = panel.blocks.filter(({ id }) => show.includes(id));
    return blocks.length > 0 || panel.refusal ? { ...panel, question: "", answer: "", blocks } : [];
  });
}

export function showProblems(panels: Panel[], show: string[] = []): Problem[] {
  const ids = idsOf(panels);
  const unknown = panels.some(({ refusal }) => refusal) ? undefined : show.find((id) => !ids.includes(id));
  return unknown ? [{ name: "show", message: `show: “${unknown}” is not one of ${ids.join(", ")}.` }] : [];
}
