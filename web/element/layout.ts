import { html, noChange, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { renderBar } from "../classroom/bar.ts";
import { hiddenIn } from "../classroom/conceal.ts";
import { sheet } from "../classroom/sheet.ts";
import { button } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { openControls, renderControls } from "../controls/render.ts";
import { wordingControl } from "../controls/settings.ts";
import { withImport } from "../data/control.ts";
import { renderPanel } from "../display/blocks.ts";
import { shownPanels } from "../display/show.ts";
import { renderCaption } from "../presets/caption.ts";
import { views } from "../views/index.ts";
import type { LabState } from "./state.ts";
import { type Place, tools } from "./tools.ts";

/** In a chapter's column, any more would part the picture from its numbers. */
const mostControlsInColumn = 4;

function renderPanels(form: Form): unknown {
  const { report, scenario } = form;
  if (!report || (scenario.ask && hiddenIn(scenario) === "posterior")) return nothing;
  const setting = { form, view: views[report.scenario.view], digits: report.scenario.digits };
  return repeat(
    shownPanels(report.panels, scenario.show),
    ({ id }) => id,
    (panel) => renderPanel(panel, setting),
  );
}

export function renderLab(state: LabState, form: Form, place: Place): TemplateResult {
  const { problems, progress, scenario } = state;
  const { isStandalone, isWide } = place;
  const view = views[scenario.view];
  const main = openControls(form, withImport(form, view.controls));
  const folded = isStandalone || isWide || scenario.ask ? [] : main.splice(mostControlsInColumn);
  const more = openControls(form, [...folded, ...(view.more ?? []), ...(isStandalone ? [wordingControl] : [])]);
  const inline = state.report ? openControls(form, Object.values(view.inline ?? {}).flat()) : [];

  const isMoreAtFault = more.some(({ names }) => form.problem(names));
  // A field that folds away as the lab narrows must keep what was typed in it.
  form.isMoreDrawn ||= isMoreAtFault || folded.length > 0;
  const openMore = () => {
    form.isMoreDrawn = true;
    state.requestUpdate();
  };
  const controls = html`${renderControls(form, main)}
    ${
      more.length > 0
        ? html`<details class="more" ?open=${isMoreAtFault || noChange} @toggle=${openMore}>
            <summary>More settings</summary><div class="control-grid">${form.isMoreDrawn ? renderControls(form, more) : nothing}</div>
          </details>`
        : nothing
    }`;
  const panels = renderPanels(form);
  const buttons = tools.map((tool) => tool(form, place) || nothing);

  // A problem beside its field is only spoken here. One with no field is shown too.
  const fielded: (string | undefined)[] = [...main, ...more, ...inline].flatMap(({ names }) => names);
  const typing = form.settle();
  const alerts = [
    ...problems.map(({ name = "", message }) => {
      const isBesideField = state.report && fielded.includes(name);
      const canDrop = name && !isBesideField && isStandalone;
      return html`<p class=${isBesideField ? "unseen" : "problem"}>
        ${message} ${canDrop ? button("Leave it out", () => state.change({ [name]: "" })) : nothing}
      </p>`;
    }),
    ...typing.map((message) => html`<p class="unseen">${message}</p>`),
  ];
  const isStale = alerts.length > 0 && !(state.isCurrent && typing.length === 0);

  const isSided = isWide && main.flatMap(({ names }) => names).filter((name) => !form.isLocked(name)).length > 2;

  return html`<div class="layout ${isSided ? "sided" : "stacked"} ${isStale ? "stale" : ""}" aria-busy=${state.isBusy}>
    <div class="alerts" role=${alerts.length > 0 ? "alert" : nothing}>${alerts}</div>
    ${progress === undefined ? nothing : html`<progress aria-label="Working" value=${Number.isNaN(progress) ? nothing : progress}></progress>`}
    ${isStandalone ? renderCaption(form, state.authored.preset) : nothing}
    ${renderBar(form)}
    <div class="controls control-grid" role="group" aria-label="Settings" tabindex="-1">
      ${keyed(scenario.view, scenario.ask ? html`<fieldset class="stated" disabled>${controls}</fieldset>` : controls)}
      <div class="buttons tools">${buttons}</div>
    </div>
    <div class="panels">${form.report?.scenario.ask ? sheet(form, form.report, isStandalone) : nothing}${panels}</div>
  </div>`;
}
