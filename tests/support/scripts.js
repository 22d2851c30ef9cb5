// Runs exported R and Python. One process runs many scripts, each in a scope of its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { condaTools, scratchFolder } from "./tools.js";

const folder = scratchFolder();
const [r, python] = [condaTools("r", ["r-base=4.5"]), condaTools("scipy", ["scipy=1.16"])];

const runners = {
  R: (files) =>
    r("Rscript", [
      "--default-packages=stats,utils",
      "-e",
      'for (file in commandArgs(TRUE)) { writeLines("=="); try(source(file, local = new.env()), outFile = stdout()) }',
      ...files,
    ]),
  Python: (files) =>
    python("python", [
      "-c",
      "import runpy, sys\nfor file in sys.argv[1:]:\n  print('==')\n  try: runpy.run_path(file)\n  except Exception as error: print('Error', repr(error))",
      ...files,
    ]),
};

export const languages = Object.keys(runners);

/** What each script prints. */
export function outputsOf(scripts, language) {
  const files = scripts.map((script, index) => {
    const file = join(folder, `${index}.${language}`);
    writeFileSync(file, script);
    return file;
  });
  return runners[language](files).split("==\n").slice(1);
}

const toNumber = (text) => Number(text.replace(/inf/i, "Infinity"));

/** The numbers that a script printed after each row's id. */
export const printedIn = (output) =>
  new Map(output.split("\n").map((line) => [line.split(" ")[0], line.trim().split(" ").slice(1).map(toNumber)]));
