import { html, render, type TemplateResult } from "lit";
import { linkTo } from "../export/address.ts";
import type { Cell } from "../export/csv.ts";
import { formatValue } from "../report/format.ts";
import { writeBatches } from "../scenario/batches.ts";
import type { Spelling } from "../scenario/schema.ts";
import type { Answer } from "./answers.ts";
import { readQuestion } from "./question.ts";
import type { Student } from "./students.ts";

/** A class's homework. Names are kept beside the links and never in them. */
export interface HomeworkSet {
  /** What every student's link shares. */
  common: Spelling;
  address?: string;
  digits: number;
  /** Each item of `ask`, and its wording. */
  questions: [string, string][];
  names: string[];
  students: Student[];
}

function spellOwn({ data, data2, counts }: Student["own"]): Spelling {
  return {
    ...(data && { data: writeBatches(data) }),
    ...(data2 && { data2: writeBatches(data2) }),
    ...(counts && { counts: counts.join() }),
  };
}

const linksOf = ({ common, address, students }: HomeworkSet) =>
  students.map(({ own, seed }, index) =>
    linkTo({ ...common, ...spellOwn(own), seed: String(seed), student: String(index + 1) }, address),
  );

/** For a mail merge: it holds no answers. */
export const linkRows = (set: HomeworkSet): Cell[][] => [
  ["student", "name", "link"],
  ...linksOf(set).map((link, index) => [index + 1, set.names[index], link]),
];

/** A simulated answer is followed by the ends of the range that passes. */
export function keyRows(set: HomeworkSet): Cell[][] {
  const { questions, students } = set;
  const cellsOf = <T>(of: (item: string, index: number) => [T, T, T]) =>
    questions.flatMap(([item], index) => of(item, index).slice(0, readQuestion(item).isSimulated ? 3 : 1));
  const more: Cell[][] = [
    ["seed", ...Object.keys(students[0]?.own ?? {}), ...cellsOf((item) => [item, `${item} from`, `${item} to`])],
    ...students.map(({ seed, own, answers }) => [
      seed,
      // A spreadsheet would turn 12/20 into a date.
      ...Object.values(spellOwn(own)).map((text) => text.replaceAll("/", " of ").replaceAll(",", ", ")),
      ...cellsOf<Cell>((_, index) => {
        const { value, range } = answers[index] ?? {};
        return [value === null ? "none" : value, range?.[0], range?.[1]];
      }),
    ]),
  ];
  return linkRows(set).map((row, index) => [...row, ...(more[index] ?? [])]);
}

function answerText(answer: Answer | undefined, digits: number): string {
  if (!answer) return "–";
  return (answer.range ?? [answer.value])
    .map((value) => (value === null ? "none" : formatValue(value, answer, digits)))
    .join(" to ");
}

/** Each student's number is that student's link. */
export function keyTable(set: HomeworkSet): TemplateResult {
  const { questions, names, students, digits } = set;
  const links = linksOf(set);
  const headings = ["Student", "Data", "Seed", ...questions.map(([, wording]) => wording)];
  return html`<table class="key">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>
      ${students.map(({ own, seed, answers }, index) => {
        const cells = [
          Object.values(spellOwn(own)).join(" and "),
          seed,
          ...answers.map((each) => answerText(each, digits)),
        ];
        return html`<tr>
          <th scope="row"><a href=${links[index] ?? ""} target="_blank">${index + 1}</a> ${names[index]}</th>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`;
      })}
    </tbody>
  </table>`;
}

/** Opens the key as a page of its own, and offers to print it. */
export function printKey(set: HomeworkSet): void {
  const page = open();
  if (!page) return;
  page.document.title = "Answer key";
  render(
    html`<style>body{font:10pt system-ui,sans-serif;overflow-wrap:break-word}table{border-collapse:collapse;width:100%}th,td{padding:.3em .5em;border-bottom:1px solid #999;text-align:left}</style>
      <h1>Answer key</h1>
      <p>${Object.entries(set.common)
        .flatMap(([name, text]) =>
          text && !(name in (set.students[0]?.own ?? {})) && name !== "ask" ? `${name}: ${text}` : [],
        )
        .join(" · ")}</p>
      <p>A simulated answer passes within its range, which holds 99.99% of runs.</p>${keyTable(set)}`,
    page.document.body,
  );
  page.print();
}
