import { html, noChange, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { shownPanels } from "../../model/report/show.ts";
import { hiddenIn } from "../../model/scenario/hidden.ts";
import { renderBar } from "../classroom/bar.ts";
import { sheet } from "../classroom/sheet.ts";
import type { Control, Form } from "../controls/form.ts";
import { openControls, renderControls } from "../controls/render.ts";
import { wordingControl } from "../controls/settings.ts";
import type { Place } from "../controls/tool.ts";
import { withImport } from "../data/control.ts";
import { renderPanel } from "../display/blocks.ts";
import { renderCaption } from "../presets/caption.ts";
import { views } from "../views/index.ts";
import { t } from "../widgets/language.ts";
import { renderAlerts, staleNotice } from "./alerts.ts";
import type { LabState } from "./state.ts";
import { tools } from "./tools.ts";

/** In a chapter's column, any more would part the picture from its numbers. */
const maxControlsInColumn = 4;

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

/** A view's inline controls: those that stand in a panel, and those that must be mended though their panel is gone. */
function inlineControls(form: Form): [placed: Control[], unplaced: Control[]] {
  const { report, scenario } = form;
  const { inline = {} } = views[scenario.view];
  const panels = report?.scenario.view === scenario.view ? shownPanels(report.panels, scenario.show) : [];
  const placed = panels.flatMap(({ blocks }) =>
    blocks.flatMap(({ type, id }) => (type === "control" && inline[id]) || []),
  );
  const hasFailed = panels.some(({ failure }) => failure);
  const taken = new Set(placed.flatMap(({ names }) => names));
  const unplaced = Object.values(inline)
    .flat()
    .filter(({ names }) => {
      if (names.some((name) => taken.has(name)) || !(hasFailed || form.problem(names))) return false;
      for (const name of names) taken.add(name);
      return true;
    });
  return [openControls(form, placed), openControls(form, unplaced)];
}

export function renderLab(state: LabState, form: Form, place: Place): TemplateResult {
  const { progress, scenario } = state;
  const { isStandalone, isWide } = place;
  const view = views[scenario.view];
  const main = openControls(form, withImport(form, view.controls));
  const folded = isStandalone || isWide ? [] : main.splice(maxControlsInColumn);
  const more = openControls(form, [...folded, ...(view.more ?? []), ...(isStandalone ? [wordingControl] : [])]);
  const [inline, unplaced] = inlineControls(form);

  const isMoreAtFault = more.some(({ names }) => form.problem(names));
  // A field that folds away as the lab narrows must keep what was typed in it.
  form.isMoreDrawn ||= isMoreAtFault || folded.length > 0;
  const openMore = () => {
    form.isMoreDrawn = true;
    state.requestUpdate();
  };
  const controls = html`${renderControls(form, [...main, ...unplaced])}
    ${
      more.length > 0
        ? html`<details class="more" ?open=${isMoreAtFault || noChange} @toggle=${openMore}>
            <summary>${t("page.moreSettings")}</summary><div class="control-grid">${form.isMoreDrawn ? renderControls(form, more) : nothing}</div>
          </details>`
        : nothing
    }`;
  const panels = renderPanels(form);
  const buttons = tools.map((tool) => tool(form, place) || nothing);

  const typing = form.settle();
  const fielded = [...main, ...more, ...inline, ...unplaced].flatMap(({ names }) => names);
  const alerts = renderAlerts(state, state.report ? fielded : [], typing, isStandalone);
  const isStale = alerts.length > 0 && !(state.isCurrent && typing.length === 0);

  const isSided = isWide && main.flatMap(({ names }) => names).filter((name) => !form.isLocked(name)).length > 2;

  return html`<div class="layout ${isSided ? "sided" : "stacked"} ${isStale ? "stale" : ""}" aria-busy=${state.isBusy}>
    <div class="alerts" role=${alerts.length > 0 ? "alert" : nothing}>${alerts}</div>
    ${progress === undefined ? nothing : html`<progress aria-label=${t("page.working")} value=${Number.isNaN(progress) ? nothing : progress}></progress>`}
    ${renderCaption(form, isStandalone)}
    ${renderBar(form)}
    <div class="controls control-grid" role="group" aria-label=${t("label.settings")} tabindex="-1">
      ${keyed(scenario.view, controls)}
      <div class="buttons tools">${buttons}</div>
    </div>
    <div class="panels">${form.report?.scenario.ask ? sheet(form, form.report, isStandalone) : nothing}${panels}</div>
    ${isStale && state.report ? staleNotice() : nothing}
  </div>`;
}
