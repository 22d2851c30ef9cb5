// The bar that runs the simulation.

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { formatPlain } from "../../../messages/numbers.ts";
import { m } from "../../../messages/text.ts";
import { logStops } from "../../model/input/stops.ts";
import { button } from "../widgets/button.ts";
import { t } from "../widgets/language.ts";
import { outcomeDots } from "../widgets/outcomes.ts";
import { nameField } from "./fields.ts";
import type { Control, Form } from "./form.ts";
import type { PlayedName } from "./player.ts";
import { maxPlayed, Player } from "./player.ts";
import { marked, paragraph } from "./prose.ts";

const drawStops = logStops(10, maxPlayed, true);

export function playButtons(form: Form, name: PlayedName): TemplateResult {
  const player = form.keep(Player);
  const { isPlaying } = player;
  return html`<button type="button" class="primary play ${isPlaying ? "playing" : ""}" @click=${() => (isPlaying ? player.pause() : player.play(name))}>${isPlaying ? t("form.pause") : t("form.play")}</button>
    ${button(m("form.drawOne"), () => player.drawOne(name))}`;
}

const againButton = (form: Form) =>
  form.isLocked("seed")
    ? nothing
    : button(m("form.simulateAgain"), () => form.set({ seed: (form.scenario.seed + 1) >>> 0 }));

function drawsField(form: Form): unknown {
  const marks = [10, 100, 1000, maxPlayed].map(
    (draws) =>
      html`<span .style=${`--at: ${drawStops.indexOf(draws) / (drawStops.length - 1)}`}>${formatPlain(draws)}</span>`,
  );
  const scale = html`<span class="scale" aria-hidden="true">${marks}</span>`;
  return nameField(form, "draws", { label: m("form.drawsS"), kind: "count", stops: drawStops, scale });
}

function toldDraw(form: Form): unknown {
  const { text, sample } = form.report?.lastDraw ?? {};
  if (!text || form.scenario.show) return nothing;
  const outcome =
    sample &&
    html` <span class="outcome">${sample[0].trials <= 40 ? html`<span aria-hidden="true">${outcomeDots([sample[0]])}</span> ` : nothing}${marked(form, sample[1], "told")}</span>`;
  return paragraph(form, text, "told", "told", outcome);
}

export const runControl: Control = {
  names: ["draws", "seed"],
  render: (form) => html`<div class="run" role="group" aria-label=${t("form.simulation")}>
      ${form.isLocked("draws") ? nothing : [playButtons(form, "draws"), drawsField(form)]}${againButton(form)}
    </div>
    ${toldDraw(form)}`,
};

/** For a view that has sizes of its own. */
export const againControl: Control = {
  names: ["seed"],
  render: (form) => html`<div class="buttons">${againButton(form)}</div>`,
};
