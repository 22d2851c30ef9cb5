import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const bundles = ["index.html", "proportion-lab.js", "widget.mjs"];
const extension = "proportion-lab-quarto.zip";
const sample = "chapter.html";

/** Every bundle opens with the product's name and version. */
const isOurs = (path: string) => /^(<!doctype html><!--|.?\/\*!) Proportion Lab \d/.test(readFileSync(path, "utf8"));

/** Copies the files that a book or a USB stick needs, and gives their names. It replaces only its own older copies. */
export function copy(from: string, to: string): string[] {
  const foreign = bundles.map((name) => join(to, name)).find((path) => existsSync(path) && !isOurs(path));
  if (foreign) {
    throw new Error(
      `${foreign} is not Proportion Lab's, so nothing was copied. Give it a folder of its own, such as ${join(to, "lab")}.`,
    );
  }
  // An author may have made the sample chapter their own.
  const names = [...bundles, extension, ...(existsSync(join(to, sample)) ? [] : [sample])];
  mkdirSync(to, { recursive: true });
  for (const name of names) copyFileSync(join(from, name), join(to, name));
  return names;
}
