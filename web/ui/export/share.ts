import { html, nothing } from "lit";
import { m, type Text } from "../../../messages/text.ts";
import { type Language, languages, writeCode } from "../../model/formulas/code.ts";
import { sayProblem } from "../../model/input/problem.ts";
import { rowsIn } from "../../model/report/report.ts";
import { shownPanels } from "../../model/report/show.ts";
import { expand } from "../../model/scenario/expand.ts";
import { writeFragment } from "../../model/scenario/link.ts";
import { readScenario } from "../../model/scenario/schema.ts";
import { group } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import type { Tool } from "../controls/tool.ts";
import { button } from "../widgets/button.ts";
import { say, t, translator } from "../widgets/language.ts";
import { typedIn } from "../widgets/typed-in.ts";
import { isPublished, linkTo, publishedAt } from "./address.ts";
import { type Export, exportButtons } from "./buttons.ts";
import { drawsCsv, runsOf } from "./draws.ts";
import { elementSnippet, frameSnippet, readPasted } from "./snippets.ts";
import { resultsCsv, tableCsv } from "./tables.ts";

const hint = (text: Text) => html`<p class="legend">${say(text)}</p>`;

function linkSection({ host }: Form, isStandalone: boolean): unknown {
  const { rawScenario } = host;
  const address = publishedAt(rawScenario);
  // An author locks a figure for its place in a chapter, and not the page that its link opens.
  const linked = isStandalone ? rawScenario : { ...rawScenario, lock: "" };
  const setHome = (event: Event) => host.change({ home: [typedIn(event).trim()].find(isPublished) ?? "" });
  return group(
    m("share.link"),
    publishedAt({})
      ? nothing
      : html`<div class="field text"><label for="home">${t("share.publishedAt")}</label>
          <input id="home" type="url" placeholder="https://" value=${rawScenario.home ?? ""} @input=${setHome} /></div>`,
    address ? nothing : hint(m("share.needsAddress")),
    exportButtons(
      [
        { label: address ? m("share.copyLink") : m("share.copyScenario"), make: () => linkTo(linked, address) },
        ...(address ? [{ label: m("share.copyIframe"), make: () => frameSnippet(rawScenario, address) }] : []),
        { label: m("share.copyHtmlElement"), make: () => elementSnippet(rawScenario, address) },
      ],
      rawScenario,
    ),
  );
}

function resultSections({ report, host, translator: own }: Form): unknown {
  if (!report || !host.isCurrent) return hint(m("share.notReady"));
  const { view, show, seed } = report.scenario;
  const panels = shownPanels(report.panels, show);
  const blocks = panels.flatMap(({ blocks }) => blocks);
  const rows = rowsIn(panels);
  const runs = runsOf(rows);
  const files: (Export | false)[] = [
    rows.length > 0 && {
      label: m("share.results"),
      file: `${view}-results.csv`,
      make: () => resultsCsv(report, rows, own),
    },
    runs.length > 0 && { label: m("share.draws"), file: `${view}-draws.csv`, make: () => drawsCsv(runs, seed) },
    ...blocks.map(
      (block) =>
        block.type === "table" && {
          label: own.say(block.title),
          file: `${block.id}.csv`,
          make: () => tableCsv(block, own),
        },
    ),
  ];
  const scripts = (Object.keys(languages) as Language[]).flatMap((language): Export[] => {
    const make = () => writeCode(report, panels, language, translator);
    return [
      { label: m("share.copyCode", { language }), make },
      { label: m("share.saveCode", { language }), file: `${view}.${languages[language].extension}`, make },
    ];
  });
  const code = rows.some(({ hidden }) => hidden)
    ? hint(m("share.hidden"))
    : [exportButtons(scripts, report), hint(m("share.aboutCode"))];
  return [
    group(
      m("share.saveAsCsv"),
      exportButtons(
        files.filter((file) => !!file),
        report,
      ),
      hint(m("share.aboutFigures")),
    ),
    rows.length > 0 ? group(m("share.code"), code) : nothing,
  ];
}

function openSection(close: () => void): unknown {
  const open = ({ target }: Event) => {
    const section = (target as Element).closest("fieldset") as Element;
    const rawScenario = readPasted((section.querySelector("textarea") as HTMLTextAreaElement).value);
    const isEmpty = !Object.values(rawScenario).some(Boolean);
    const [first] = readScenario(rawScenario).problems;
    const problem = isEmpty ? m("share.holdsNoScenario") : first && sayProblem(first);
    (section.querySelector("p") as Element).textContent = say(problem ?? "");
    if (problem) return;
    close();
    location.hash = writeFragment(expand(rawScenario));
  };
  return group(
    m("share.open"),
    html`<div class="field text"><label for="pasted">${t("share.pasteLinkScenario")}</label>
      <textarea id="pasted" rows="2" spellcheck="false"></textarea>
      <button type="button" @click=${open}>${t("share.open")}</button></div><p class="problem" aria-live="assertive"></p>`,
  );
}

export const shareTool: Tool = {
  id: "share",
  label: m("share.share"),
  title: m("share.shareAndSave"),
  // A figure that an author has fixed in a chapter stays bare.
  isOffered: ({ lock }, isStandalone) => isStandalone || String(lock) !== "all",
  content: (form, isStandalone, close) => [
    linkSection(form, isStandalone),
    resultSections(form),
    isStandalone ? [openSection(close), html`<p>${button(m("share.printThisPage"), () => print())}</p>`] : nothing,
  ],
};
