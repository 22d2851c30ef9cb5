import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";
import { button, typedIn } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { ask } from "../engine/client.ts";
import type { Report, Row } from "../report/report.ts";
import { counted } from "../report/words.ts";
import { hiddenIn } from "../scenario/hidden.ts";
import { writeFragment } from "../scenario/link.ts";
import { hide } from "./bar.ts";
import { mark, type Verdict } from "./marking.ts";
import { readQuestion } from "./question.ts";

/** A question in words. A row's label alone does not say what it is of. */
export function wordingOf(item: string, { panels }: Report): { title: string; label: string; row?: Row } {
  const { id, isSimulated } = readQuestion(item);
  for (const { blocks } of panels) {
    for (const block of blocks) {
      const row = block.type === "results" && block.rows.find((row) => row.id === id);
      if (row)
        return {
          title: block.title,
          label: `${row.label}${isSimulated ? `, from ${counted(row.draws ?? 0, "draw")}` : ""}`,
          row,
        };
    }
  }
  return { title: "", label: `“${id}” is not a result of this view with these data` };
}

/** Storage throws where it is forbidden or full. Answers then last as long as the page. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The questions of `ask`, with a student's answers and their marks. */
class Sheet extends AsyncDirective {
  #homework = "";
  #typed = new Map<string, string>();
  #verdicts = new Map<string, Verdict>();
  #status = "";

  /** A host's storage is not the lab's to use, so only the standalone page keeps answers. */
  render(form: Form, report: Report, isKept: boolean): TemplateResult {
    const { scenario } = report;
    const { ask: items = [], student, digits } = scenario;
    const homework = `proportion-lab#${writeFragment({ ...form.host.spelling, hide: "", lecture: "", theme: "", home: "" })}`;
    if (homework !== this.#homework) {
      this.#homework = homework;
      this.#typed = new Map(new URLSearchParams((isKept && stored((storage) => storage.getItem(homework))) || ""));
      this.#verdicts.clear();
      this.#status = "";
    }
    const show = (status: string) => {
      this.#status = status;
      form.host.requestUpdate();
    };
    const type = (item: string, text: string) => {
      this.#typed.set(item, text);
      this.#verdicts.delete(item);
      if (isKept) stored((storage) => storage.setItem(homework, String(new URLSearchParams([...this.#typed]))));
      show("");
    };
    const check = async (event: Event) => {
      event.preventDefault();
      show("Checking…");
      try {
        const answers = await ask("answers", scenario);
        if (homework !== this.#homework) return;
        const verdicts = items.map((item, index) => {
          const verdict = mark(this.#typed.get(item) ?? "", answers?.[index], digits);
          this.#verdicts.set(item, verdict);
          return verdict;
        });
        show(`${verdicts.filter(({ isRight }) => isRight).length} of ${items.length} right.`);
      } catch (error) {
        show((error as Error).message);
      }
    };

    const wordings = items.map((item) => wordingOf(item, report));
    const question = (item: string, index: number) => {
      const { title, label, row } = wordings[index] ?? {};
      const { isRight, message } = this.#verdicts.get(item) ?? {};
      const id = `answer-${index + 1}`;
      // A phone's decimal keypad has no minus, so only a probability gets it.
      return html`${title && title !== wordings[index - 1]?.title ? html`<h3>${title}</h3>` : nothing}
        <div class="question">
          <label for=${id}>${index + 1}. ${label}</label>
          <input id=${id} inputmode=${row?.format === "probability" ? "decimal" : nothing} autocomplete="off"
            ?disabled=${!row} aria-describedby="${id}-mark" .value=${live(this.#typed.get(item) ?? "")}
            @input=${(event: Event) => type(item, typedIn(event))} />
          <span id="${id}-mark" class=${isRight ? "right" : "problem"}>${message}</span>
        </div>`;
    };
    const isHidden = !!hiddenIn(form.scenario);
    const isSimulated = items.some((item) => readQuestion(item).isSimulated);
    return html`<form class="panel sheet" @submit=${check}>
      <h2>Homework${student ? ` for student ${student}` : ""}</h2>
      <p class="answer">
        ${scenario.label ? `This is about the proportion of ${scenario.label}.` : ""} Use the settings shown, and answer to
        ${digits} decimal places, or “none” for what does not exist.
        ${isSimulated ? "Simulate in any program, from any seed." : ""}
      </p>
      ${items.map(question)}
      <div class="buttons">
        <button class="primary">Check answers</button>
        ${isKept ? button("Print", () => print()) : nothing}
        ${button(`${isHidden ? "Show" : "Hide"} the results`, () => hide(form, isHidden ? "nothing" : ""))}
        <b role="status">${this.#status}</b>
      </div>
    </form>`;
  }
}

export const sheet = directive(Sheet);
