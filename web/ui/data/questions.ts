// The reader's questions, and their answers, in the page's words.

import { nothing } from "lit";
import { allOf, commas, m, type Text } from "../../../messages/text.ts";
import type { Choice } from "../../../reader/errors.ts";
import type { Imported } from "../../model/protocol/import.ts";
import { button } from "../widgets/button.ts";
import type { Importer } from "./importer.ts";

/** With more, the menus in the grid are the easier way. */
const maxButtons = 12;

interface Question {
  ask: Text | ((first: Choice | undefined, imported: Imported) => Text);
  /** The words for choices that are not the names of columns. */
  answers?: (choice: Choice, place: number) => Text | false;
}

const orNone = (words: Text) => (choice: Choice) => choice === "none" && words;

const questions: Record<string, Question> = {
  sheet: { ask: m("import.whichSheetHolds") },
  header: {
    ask: (first, { grid }) =>
      first === true
        ? m("import.isHeading", { cells: commas(grid?.names.slice(0, 4) ?? []) })
        : m("import.isMoreHeadings", { row: grid?.rows[0]?.row ?? 0 }),
    answers: (choice, place) =>
      choice === true || (choice !== false && place === 1) ? m("import.heading") : m("import.itIsData"),
  },
  skip: {
    ask(choice) {
      const rows = [choice].flat();
      const named = rows.length > 8 ? `${rows.slice(0, 3).join(", ")}, …, ${rows.at(-1)}` : rows.join(", ");
      return rows.length > 1 ? m("import.skipRows", { named }) : m("import.skipRow", { named });
    },
    answers: (choice) => (choice === "none" ? m("import.noData") : m("import.yesSetAside")),
  },
  column: { ask: m("import.whichColumnHolds"), answers: orNone(m("import.noneColumnsHold")) },
  group: { ask: m("import.whichColumnNames") },
  count: {
    ask: m("import.doesColumnSay"),
    answers: orNone(m("import.noEachRow")),
  },
  successes: { ask: m("import.whichSuccesses") },
  failures: { ask: m("import.whichFailures"), answers: orNone(m("import.none")) },
  trials: { ask: m("import.doesColumnGive"), answers: orNone(m("import.no")) },
  blank: {
    ask: m("import.emptyCellFailure"),
    answers: (choice) => (choice === "failure" ? m("import.yesCountAs") : m("import.noLeaveOut")),
  },
  separator: {
    ask: m("import.canOneCell"),
    answers: (choice) => (choice === "none" ? m("import.noEachCell") : m("import.yesCountEach")),
  },
  success: {
    ask(_, { values = [], column }) {
      const strays = values.filter(({ role }) => !role).map(({ label }) => label);
      if (!values.some(({ role }) => role && role !== "missing"))
        return column ? m("import.whichValueSuccess") : m("import.whichSuccesses");
      return m("import.strays", { count: strays.length, label: strays[0] ?? "" });
    },
  },
};

export function questionIn(imported: Imported): Text {
  const { code, field = "", text = "", choices } = imported.problem ?? {};
  const { ask = text } = (code === "ambiguous" && questions[field]) || {};
  return typeof ask === "function" ? ask(choices?.[0], imported) : ask;
}

export function answerButtons(importer: Importer, { problem, values }: Imported): unknown {
  const { field = "", choices = [] } = problem ?? {};
  // Stray values among known ones are settled one by one, in the table of values.
  if (field === "success" && values?.some(({ role }) => role && role !== "missing")) return nothing;
  const offered = choices.length > maxButtons ? choices.filter((choice) => choice === "none") : choices;
  return offered.map((choice, place) => {
    const words = questions[field]?.answers?.(choice, place) || allOf([choice].flat().map(String));
    return button(words, () => importer.choose({ [field]: choice }));
  });
}
