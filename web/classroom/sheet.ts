import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";
import { button, typedIn } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { ask } from "../engine/client.ts";
import type { Report } from "../report/report.ts";
import { hiddenIn } from "../scenario/hidden.ts";
import { writeFragment } from "../scenario/link.ts";
import { hide } from "./bar.ts";
import { mark, sayScore, type Verdict } from "./marking.ts";
import { readQuestion } from "./question.ts";
import { statementOf } from "./statement.ts";
import { type Section, sectionsOf, wordingOf } from "./wording.ts";

const unkeyed = { hide: "", lecture: "", theme: "", home: "", order: "" };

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
    // Students have answers saved under this key, so it must never change.
    const homework = `proportion-lab#${writeFragment({ ...form.host.spelling, ...unkeyed })}`;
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
        show(sayScore(verdicts));
      } catch (error) {
        show((error as Error).message);
      }
    };

    // The words give away no result, but are made from what a concealed report leaves out.
    const whole = form.host.report ?? report;
    const question = ({ index, label, estimator }: Section["questions"][0]) => {
      const item = items[index] ?? "";
      const row = whole.rows.find(({ id }) => id === readQuestion(item).id);
      const { isRight, message } = this.#verdicts.get(item) ?? {};
      const id = `answer-${index + 1}`;
      // A phone's decimal keypad has no minus, so only a probability gets it.
      return html`<div class="question">
        <label for=${id}>${index + 1}. ${label}${estimator ? html` <small>${estimator}</small>` : nothing}</label>
        <input id=${id} inputmode=${row?.format === "probability" ? "decimal" : nothing} autocomplete="off"
          ?disabled=${!row} aria-describedby="${id}-mark" .value=${live(this.#typed.get(item) ?? "")}
          @input=${(event: Event) => type(item, typedIn(event))} />
        <span id="${id}-mark" class=${isRight ? "right" : isRight === false ? "problem" : ""}>${message}</span>
      </div>`;
    };
    const section = ({ title, terms, questions }: Section) =>
      html`${title ? html`<h3>${title}</h3>` : nothing}${terms.length > 0 ? html`<p>${terms.join(" ")}</p>` : nothing}
        ${questions.map(question)}`;
    const { model, data } = statementOf(whole);
    const isHidden = !!hiddenIn(form.scenario);
    const isSimulated = items.some((item) => readQuestion(item).isSimulated);
    return html`<form class="panel sheet" @submit=${check}>
      <h2>Homework${student ? ` for student ${student}` : ""}</h2>
      <div class="statement">${[...model, ...data].map((paragraph) => html`<p>${paragraph}</p>`)}</div>
      <p>
        Answer to ${digits} decimal places, or write “none” for something that does not exist.
        ${isSimulated ? "You can simulate in any program, from any seed." : ""}
      </p>
      ${sectionsOf(items.map((item) => wordingOf(item, whole))).map(section)}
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
