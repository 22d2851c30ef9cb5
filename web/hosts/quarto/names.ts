// Run by Quarto's own Deno as `quarto run names.ts DOCUMENT PROJECT`. Prints the names under `proportion-lab` as they
// were typed. A shortcode gets them only after YAML has read 0110 as 110, Quarto has dropped a list's repeats, and
// Pandoc has read each value as Markdown.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import { parse } from "stdlib/yaml";

interface Settings {
  "proportion-lab"?: Record<string, string | string[] | null>;
  "metadata-files"?: string[];
}

/** A notebook has its front matter in its first cell. */
function frontMatter(file: string): string {
  const text = readFileSync(file, "utf8");
  const start = file.endsWith(".ipynb") ? [JSON.parse(text).cells[0]?.source ?? []].flat().join("") : text;
  return /^\s*---\s*\n(.*?\n)(?:---|\.\.\.)\s*(?:\n|$)/s.exec(start)?.[1] ?? "";
}

/** The failsafe schema leaves every value as text. It refuses tags, such as knitr's `!expr`, so those go first. */
function namesIn(yaml: string, folder: string): Settings["proportion-lab"][] {
  const settings = parse(yaml.replace(/(?<=[:-] +)!+\w+(?=\s)/g, ""), { schema: "failsafe" }) as Settings | null;
  const included = settings?.["metadata-files"] ?? [];
  return [settings?.["proportion-lab"], ...included.flatMap((file) => namesInFile(resolve(folder, file)))];
}

const namesInFile = (file: string) => (existsSync(file) ? namesIn(readFileSync(file, "utf8"), dirname(file)) : []);

const foldersDownTo = (folder: string, top: string): string[] =>
  folder === top || folder === dirname(folder) ? [folder] : [...foldersDownTo(dirname(folder), top), folder];

const [input = "", project = ""] = process.argv.slice(2).map((path) => resolve(path));
const profiles = process.env.QUARTO_PROFILE?.split(",").filter(Boolean) ?? [];
// In Quarto's order, in which each file overrides those before it.
const files = [
  ...["", ...profiles.toReversed().map((profile) => `-${profile}`)].map((end) => join(project, `_quarto${end}`)),
  ...foldersDownTo(dirname(input), project).map((folder) => join(folder, "_metadata")),
].flatMap((stem) => [`${stem}.yml`, `${stem}.yaml`]);
const layers = [...files.flatMap(namesInFile), ...namesIn(frontMatter(input), dirname(input))];

// With a space after each comma, the list [0, 1] cannot be taken for 0,1 with a decimal comma.
const texts = layers.flatMap((names) =>
  Object.entries(names ?? {}).map(([name, value]) => [name, [value].flat().join(", ").trim()]),
);
console.log(JSON.stringify(Object.fromEntries(texts)));
