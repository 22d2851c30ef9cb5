import { m, type Text } from "../../../messages/text.ts";
import type { Scenario } from "./schema.ts";

/** The scenario names of each group. */
export const groups = [
  { number: 1, name: "name", prior: "prior", data: "data" },
  { number: 2, name: "name2", prior: "prior2", data: "data2" },
] as const;

export const groupName = (scenario: Scenario, { name, number }: (typeof groups)[number]): Text =>
  scenario[name] ?? m("groups.unnamed", { number });
