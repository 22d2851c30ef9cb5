import { html, nothing } from "lit";
import { button, group, typedIn } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { dialogButton } from "../display/dialog.ts";
import { shownPanels } from "../display/show.ts";
import type { Tool } from "../element/tools.ts";
import { expand } from "../scenario/expand.ts";
import { essentials, writeFragment } from "../scenario/link.ts";
import { names, readScenario } from "../scenario/schema.ts";
import { views } from "../views/index.ts";
import { isPublished, linkTo, publishedAt } from "./address.ts";
import { type Export, exportButtons } from "./buttons.ts";
import { writeCode } from "./code/index.ts";
import { drawsCsv, runsOf } from "./draws.ts";
import { elementSnippet, frameSnippet, readPasted } from "./snippets.ts";
import { resultsCsv, tableCsv } from "./tables.ts";

const hint = (text: string) => html`<p class="legend">${text}</p>`;

function linkSection({ host }: Form): unknown {
  const { spelling } = host;
  const address = publishedAt(spelling);
  const setHome = (event: Event) => host.change({ home: [typedIn(event).trim()].find(isPublished) ?? "" });
  return group(
    "Link",
    publishedAt({})
      ? nothing
      : html`<div class="field text"><label for="home">Published at</label>
          <input id="home" type="url" placeholder="https://" value=${spelling.home ?? ""} @input=${setHome} /></div>`,
    address
      ? nothing
      : hint(
          "A link needs the https:// address of a published copy. Without one, send the scenario: any copy opens it.",
        ),
    exportButtons(
      [
        { label: address ? "Copy link" : "Copy scenario", make: () => linkTo(spelling, address) },
        ...(address ? [{ label: "Copy iframe", make: () => frameSnippet(spelling, address) }] : []),
        { label: "Copy HTML element", make: () => elementSnippet(spelling, address) },
      ],
      spelling,
    ),
  );
}

function resultSections({ report, host }: Form): unknown {
  if (!report || !host.isCurrent) return hint("The results are not ready, or a setting needs mending.");
  const { view, show, seed } = report.scenario;
  const panels = shownPanels(report.panels, show);
  const blocks = panels.flatMap(({ blocks }) => blocks);
  const rows = blocks.flatMap((block) => (block.type === "results" ? block.rows : []));
  const runs = runsOf(rows);
  const files: (Export | false)[] = [
    rows.length > 0 && { label: "Results", file: `${view}-results.csv`, make: () => resultsCsv(report, rows) },
    runs.length > 0 && { label: "Draws", file: `${view}-draws.csv`, make: () => drawsCsv(runs, seed) },
    ...blocks.map(
      (block) => block.type === "table" && { label: block.title, file: `${block.id}.csv`, make: () => tableCsv(block) },
    ),
  ];
  const scripts = (["R", "Python"] as const).flatMap((language): Export[] => {
    const make = () => writeCode(report, panels, language);
    return [
      { label: `Copy ${language}`, make },
      { label: `Save ${language}`, file: `${view}.${language === "R" ? "R" : "py"}`, make },
    ];
  });
  const code = rows.some(({ hidden }) => hidden)
    ? hint("Code and draws wait until the results are shown.")
    : [exportButtons(scripts, report), hint("It gives the same exact values, but makes its own draws.")];
  return [
    group(
      "Save as CSV",
      exportButtons(
        files.filter((file) => !!file),
        report,
      ),
      hint("For SVG and PNG, open “Numbers and files” under a figure."),
    ),
    rows.length > 0 ? group("Code", code) : nothing,
  ];
}

function openSection(close: () => void): unknown {
  const open = ({ target }: Event) => {
    const section = (target as Element).closest("fieldset") as Element;
    const spelling = readPasted((section.querySelector("textarea") as HTMLTextAreaElement).value);
    const isEmpty = !Object.values(spelling).some(Boolean);
    const problem = isEmpty
      ? "This holds no scenario, such as #prior=beta(2,9)&data=3/4."
      : readScenario(spelling).problems[0]?.message;
    (section.querySelector("p") as Element).textContent = problem ?? "";
    if (problem) return;
    close();
    location.hash = writeFragment(expand(spelling));
  };
  return group(
    "Open",
    html`<div class="field text"><label for="pasted">Paste a link, scenario or snippet</label>
      <textarea id="pasted" rows="2" spellcheck="false"></textarea>
      <button type="button" @click=${open}>Open</button></div><p class="problem" aria-live="assertive"></p>`,
  );
}

/** Stands in for the controls on paper, so that a page that is handed in can be made again. */
function printedScenario(form: Form): unknown {
  // The view's own settings are given even at their defaults, which a reader of the paper cannot look up.
  const own = views[form.scenario.view].controls.flatMap(({ names }) => names);
  const stated = essentials(form.host.spelling).map(([name]) => name);
  const printed = names.filter(
    (name) => [...own, ...stated].includes(name) && form.text(name) && !/home|order|show|lock/.test(name),
  );
  return html`<p class="printed">${printed.map((name) => html`<span>${name}: <b>${form.text(name)}</b></span> `)}</p>`;
}

export const shareTool: Tool = (form, { isStandalone }) => [
  // A homework sheet states its problem in words.
  form.scenario.ask ? nothing : printedScenario(form),
  // A figure that an author has fixed in a chapter stays bare.
  isStandalone || String(form.scenario.lock) !== "all"
    ? dialogButton("Share", "Share and save", (close) => [
        linkSection(form),
        resultSections(form),
        isStandalone ? [openSection(close), html`<p>${button("Print this page", () => print())}</p>`] : nothing,
      ])
    : nothing,
];
