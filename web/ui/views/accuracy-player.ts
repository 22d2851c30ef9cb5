import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { m } from "../../../messages/text.ts";
import { numberField } from "../controls/fields.ts";
import type { Control, Form } from "../controls/form.ts";
import { button } from "../widgets/button.ts";
import { say } from "../widgets/language.ts";

/** Long enough for a proportion and then a count to fall. */
const turnMilliseconds = 1300;

const turnOf = (form: Form) => form.scenario.step ?? 1;

class Player extends AsyncDirective {
  #timer?: ReturnType<typeof setInterval>;
  #isSpoken = false;

  render(form: Form): TemplateResult {
    if (form.problem(["step"])) this.#pause();
    const advance = (count: number) => form.set({ step: turnOf(form) + count });
    const thenGo = (act: () => void) => () => {
      this.#pause();
      this.#isSpoken = true;
      act();
      form.host.requestUpdate();
    };
    const play = () => {
      advance(1);
      this.#timer = setInterval(() => advance(1), turnMilliseconds);
    };
    const commit = (step: number) => thenGo(() => form.set({ step }))();
    // Spoken after a step that the reader takes, and not on every turn of play.
    const answer = form.report?.panels.find(({ id }) => id === "single-draws")?.answer;
    return html`<div class="buttons">
      ${this.#timer === undefined ? button(m("form.play"), thenGo(play)) : button(m("form.pause"), thenGo(Boolean))}
      ${button(
        m("form.drawOne"),
        thenGo(() => advance(1)),
      )}
      ${button(
        m("form.draw100"),
        thenGo(() => advance(100)),
      )}
      ${button(m("form.startAgain"), () => commit(0))}
      ${numberField(form, { id: "step", name: "step", label: m("form.drawsSoFar"), kind: "count", value: turnOf(form), commit })}
      <span class="unseen" aria-live="polite">${this.#isSpoken && this.#timer === undefined ? say(answer ?? "") : nothing}</span>
    </div>`;
  }

  protected override disconnected(): void {
    this.#pause();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}

const player = directive(Player);

export const playerControl: Control = { names: ["step"], render: (form) => player(form) };
