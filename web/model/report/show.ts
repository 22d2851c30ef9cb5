import { commas, m } from "../../../messages/text.ts";
import type { Problem } from "../input/problem.ts";
import type { Panel } from "./report.ts";

const idsOf = (panels: Panel[]) => [
  ...new Set(panels.flatMap(({ id, blocks }) => [id, ...blocks.map(({ id }) => id)])),
];

/** The panels and blocks that `show` names. A block named alone comes without its panel's question and answer. */
export function shownPanels(panels: Panel[], show: string[] | undefined): Panel[] {
  if (!show || !idsOf(panels).some((id) => show.includes(id))) return panels;
  return panels.flatMap((panel) => {
    if (show.includes(panel.id)) return panel;
    const blocks = panel.blocks.filter(({ id }) => show.includes(id));
    return blocks.length > 0 || panel.failure ? { ...panel, question: "", answer: "", blocks } : [];
  });
}

export function showProblems(panels: Panel[], show: string[] = []): Problem[] {
  const ids = idsOf(panels);
  const unknown = panels.some(({ failure }) => failure) ? undefined : show.find((id) => !ids.includes(id));
  return unknown
    ? [{ name: "show", message: m("unreadable.choice", { field: "show", text: unknown, choices: commas(ids) }) }]
    : [];
}
