// The reader's questions, and their answers, in the page's words.
import { nothing } from "lit";
import type { Choice } from "../../reader/errors.ts";
import { button } from "../controls/fields.ts";
import type { Importer } from "./importer.ts";
import type { Imported } from "./task.ts";

/** With more, the menus in the grid are the easier way. */
const mostButtons = 12;

interface Question {
  ask: string | ((first: Choice | undefined, imported: Imported) => string);
  /** The words for choices that are not the names of columns. */
  answers?: (choice: Choice, place: number) => string | false;
}

const orNone = (words: string) => (choice: Choice) => choice === "none" && words;

const questions: Record<string, Question> = {
  sheet: { ask: "Which sheet holds the data?" },
  header: {
    ask: (first, { grid }) =>
      first === true
        ? `Is “${grid?.names.slice(0, 4).join(", ")}” a heading, or the first row of data?`
        : `Is row ${grid?.rows[0]?.row} another row of headings, or data?`,
    answers: (choice, place) =>
      choice === true || (choice !== false && place === 1) ? "It is a heading" : "It is data",
  },
  skip: {
    ask(choice) {
      const rows = [choice].flat();
      const named = rows.length > 8 ? `${rows.slice(0, 3).join(", ")}, …, ${rows.at(-1)}` : rows.join(", ");
      return rows.length > 1
        ? `Should rows ${named} be set aside, as totals, running totals, notes or rows with no counts?`
        : `Should row ${named} be set aside, as a total, a note or a row with no counts?`;
    },
    answers: (choice) => (choice === "none" ? "No, that is data" : "Yes, set aside"),
  },
  column: { ask: "Which column holds the outcomes?", answers: orNone("None: the columns hold counts") },
  group: { ask: "Which column names the groups?" },
  count: {
    ask: "Does a column say how many observations each row stands for?",
    answers: orNone("No, each row is one observation"),
  },
  successes: { ask: "Which column counts the successes?" },
  failures: { ask: "Which column counts the failures, if any?", answers: orNone("None") },
  trials: { ask: "Does a column give the number of trials?", answers: orNone("No") },
  blank: {
    ask: "Is an empty cell a failure, as with a box that was not ticked?",
    answers: (choice) => (choice === "failure" ? "Yes, count it as a failure" : "No, leave it out"),
  },
  separator: {
    ask: "Can one cell hold several answers?",
    answers: (choice) => (choice === "none" ? "No, each cell is one answer" : "Yes, count each of them"),
  },
  success: {
    ask(_, { values = [], column }) {
      const strays = values.filter(({ role }) => !role).map(({ label }) => `“${label}”`);
      if (!values.some(({ role }) => role && role !== "missing"))
        return column ? "Which value is a success?" : "Which column counts the successes?";
      return `What ${strays.length > 1 ? "do the marked values" : `does ${strays}`} count as?`;
    },
  },
};

export function questionIn(imported: Imported): string {
  const { code, field = "", message = "", choices } = imported.problem ?? {};
  const { ask = message } = (code === "ambiguous" && questions[field]) || {};
  return typeof ask === "string" ? ask : ask(choices?.[0], imported);
}

export function answerButtons(importer: Importer, { problem, values }: Imported): unknown {
  const { field = "", choices = [] } = problem ?? {};
  // Stray values among known ones are settled one by one, in the table of values.
  if (field === "success" && values?.some(({ role }) => role && role !== "missing")) return nothing;
  const offered = choices.length > mostButtons ? choices.filter((choice) => choice === "none") : choices;
  return offered.map((choice, place) => {
    const words = questions[field]?.answers?.(choice, place) || [choice].flat().join(" and ");
    return button(words, () => importer.choose({ [field]: choice }));
  });
}
