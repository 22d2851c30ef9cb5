import type { Code } from "../../report/code.ts";
import type { Panel, Report, Row } from "../../report/report.ts";
import { hold, logEvidence } from "./belief.ts";
import { holdAlpha } from "./categories.ts";
import { densityAt, modeOf } from "./density.ts";
import { helpers } from "./helpers.ts";
import { onScale } from "./proportion.ts";
import { calls, toPython } from "./python.ts";
import { quantityCode } from "./quantity.ts";
import { drawsOf } from "./sampling.ts";
import { type Line, Script } from "./script.ts";

export type Language = "R" | "Python";

function written(script: Script, code: Code): string {
  if (typeof code !== "object") return String(code);
  if (Array.isArray(code)) return code.map((part) => written(script, part)).join("");
  if ("subject" in code) return quantityCode(script, code.subject, code.quantity)[0];
  if ("name" in code) return script.define(code.name, written(script, code.value));
  if ("draws" in code) return drawsOf(script, code.draws);
  if ("alpha" in code) return holdAlpha(script, code.alpha);
  if ("data" in code) return logEvidence(script, code.belief, code.data);
  const held = hold(script, code.belief);
  if ("shape" in code) return held[code.shape];
  return "mode" in code
    ? onScale(modeOf(script, held, code.scale, code.mode), code.scale)
    : densityAt(held, code.densityAt);
}

function rowLine(script: Script, row: Row, mostDraws: number): Line {
  const { id, label, source, code = [], draws = 0 } = row;
  if (row.exact === null) return ["", `${label} ${row.reason}.`];
  let values: (string | undefined)[] = code.map((part) => written(script, part ?? ""));
  if (source) {
    const all = draws > 0 ? drawsOf(script, source.subject) : "";
    values = quantityCode(
      script,
      source.subject,
      source.quantity,
      all && draws < mostDraws ? `head(${all}, ${draws})` : all,
      row.method,
    );
    if (!all) values.length = 1;
  }
  if (values.length === 0) return ["", `${label}: only the page works this out.`];
  return [`cat("${id.replace(/[^\w.+-]/g, "_")}", ${values.filter(Boolean).join(", ")}, "\\n")`, label];
}

/** No character of a label can end its comment, or turn the text round. */
const comment = (words: string) => `# ${words.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")}`;

/** A script that prints each row's id, its exact value and its own simulation of it. */
export function writeCode(report: Report, panels: Panel[], language: Language): string {
  const script = new Script(report);
  const mostDraws = Math.max(report.scenario.draws, ...report.rows.map(({ draws = 0 }) => draws));
  for (const { question, blocks } of panels) {
    const rows = blocks.flatMap((block) => (block.type === "results" ? block.rows : []));
    if (rows.length > 0) script.lines.push([""], ["", question]);
    // Taken together, so that a panel's definitions come before its results.
    script.lines.push(...rows.map((row) => rowLine(script, row, mostDraws)));
  }

  const isR = language === "R";
  const lines = script.lines;
  for (const helper of helpers.toReversed()) {
    const [name = ""] = helper.split(" ");
    const isCalled = lines.some(([statement]) => new RegExp(`\\b${name}\\(`).test(statement));
    if (isCalled && (isR || !calls[name])) lines.unshift([""], [helper]);
  }
  const body = lines
    .map(([statement, words]) => {
      // Every comma is inside brackets, where both languages allow a new line.
      const wrapped = (isR ? statement : toPython(statement)).replace(/(.{90,}?,) (?=.{30})/g, "$1\n        ");
      return [wrapped, words && comment(words)].filter(Boolean).join("  ");
    })
    .join("\n");
  const { view, seed } = report.scenario;
  const modules = ["integrate", "optimize", "special", "stats"].filter((name) => RegExp(`${name}\\.\\w`).test(body));
  const start = isR
    ? `options(digits = 10)\nset.seed(${seed % 2 ** 31})\nS <- `
    : `import numpy as np\n${modules.length > 0 ? `from scipy import ${modules.join(", ")}\n` : ""}\nrng = np.random.default_rng(${seed})\nS = `;
  return `# Proportion Lab, view ${view}. Prints each result's name, its exact value and any simulated one.
# ${language} makes its own draws, so simulated values differ from the page's by Monte Carlo error.
${start}${mostDraws}
${body}
`;
}
