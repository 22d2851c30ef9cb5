// The answer key as people read it, in the dialog and on paper.
import { html, nothing, render, type TemplateResult } from "lit";
import { formatValue } from "../report/format.ts";
import type { Answer } from "./answers.ts";
import { type HomeworkSet, linksOf, sayOwn } from "./key.ts";
import paperStyles from "./key-paper.css";
import { sectionsOf } from "./wording.ts";

/** About as many characters of answers as fit across a sheet of paper, beside the names and the data. */
const charactersAcross = 64;
/** A narrower column would break its heading's words. */
const narrowestColumn = 12;

function answerText(answer: Answer | undefined, digits: number): string {
  if (!answer) return "–";
  return (answer.range ?? [answer.value])
    .map((value) => (value === null ? "none" : formatValue(value, answer, digits)))
    .join(" to ");
}

/** The students' own wording of a question. It differs where, say, only some have a region in two pieces. */
const variantsOf = ({ students }: HomeworkSet, index: number, part: "label" | "estimator") => [
  ...new Set(students.map(({ answers }) => answers[index]?.wording[part])),
];

const labelOf = (set: HomeworkSet, index: number) => variantsOf(set, index, "label").join("; or ");

/** Each student's number is that student's link. */
export function keyTable(set: HomeworkSet, columns = [...set.questions.keys()]): TemplateResult {
  const { names, students, digits } = set;
  const links = linksOf(set);
  const hasData = students.some(({ own }) => sayOwn(own).length > 0);
  const topics = sectionsOf(columns.flatMap((column) => set.questions[column]?.[1] ?? []));
  return html`<table class="key">
    <thead>
      <tr>
        ${["Student", ...(hasData ? ["Data"] : [])].map((heading) => html`<th scope="col" rowspan="2">${heading}</th>`)}
        ${topics.map(({ title, questions }) => html`<th scope="col" colspan=${questions.length}>${title}</th>`)}
      </tr>
      <tr>${columns.map((column) => html`<th scope="col">${column + 1}. ${labelOf(set, column)}</th>`)}</tr>
    </thead>
    <tbody>
      ${students.map(
        ({ own, answers }, index) => html`<tr>
          <th scope="row"><a href=${links[index] ?? ""} target="_blank">${index + 1}</a> ${names[index]}</th>
          ${hasData ? html`<td>${sayOwn(own).join(" and ")}</td>` : nothing}
          ${columns.map((column) => html`<td>${answerText(answers[column], digits)}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** Paper cannot scroll, so the questions are dealt into tables that each fit across it. */
function columnsOfTables({ questions, students, digits }: HomeworkSet): number[][] {
  const widths = students.flatMap(({ answers }) => answers.map((answer) => answerText(answer, digits).length));
  const widest = widths.reduce((most, width) => Math.max(most, width), narrowestColumn);
  const across = Math.max(1, Math.floor(charactersAcross / widest));
  const columns = [...questions.keys()];
  return columns.filter((column) => column % across === 0).map((first) => columns.slice(first, first + across));
}

function keyPage(set: HomeworkSet): TemplateResult {
  const wordings = set.questions.map(([, wording]) => wording);
  const sections = sectionsOf(wordings).map(
    ({ title, terms, questions }) => html`<h2>${title}</h2>
      <p>${terms.join(" ")}</p>
      <ol>${questions.map(({ index }) => html`<li value=${index + 1}>${labelOf(set, index)}. ${variantsOf(set, index, "estimator").join(" Or, for some students: ")}</li>`)}</ol>`,
  );
  const isSimulated = wordings.some(({ estimator }) => estimator);
  return html`<style>${paperStyles}</style>
    <h1>Answer key</h1>
    <p>${set.model.join(" ")}</p>
    ${sections}
    <p>
      Answers are asked for to ${set.digits} decimal places.
      ${isSimulated ? "A simulated answer passes within its range, which holds 99.99% of correct simulations." : ""}
    </p>
    ${columnsOfTables(set).map((columns) => keyTable(set, columns))}`;
}

/** Opens the key as a page of its own, and offers to print it. */
export function printKey(set: HomeworkSet): void {
  const page = open();
  if (!page) return;
  page.document.title = "Answer key";
  render(keyPage(set), page.document.body);
  page.print();
}
