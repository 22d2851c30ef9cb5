import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { copy } from "./copy.ts";
import { serve } from "./serve.ts";

const usage = `Usage:
  proportion-lab [--port N]   Serves the page to this machine, on port 8080 or a free one.
  proportion-lab --copy DIR   Copies the page and the files for embedding into DIR.
  proportion-lab --version`;

const shipped = fileURLToPath(new URL(".", import.meta.url));

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new Error(`The port is "${text}", but it must be a whole number from 0 to 65535.`);
}

try {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const { values } = parseArgs({ options: { copy: text, port: text, version: flag, help: { ...flag, short: "h" } } });
  if (values.help) console.log(usage);
  else if (values.version) console.log(version);
  else if (values.copy === "") throw new Error("--copy needs a folder.");
  else if (values.copy) console.log(`Copied ${copy(shipped, values.copy).join(", ")} into ${values.copy}.`);
  else serve(shipped, portOf(values.port ?? (process.env.PORT || "8080")));
} catch (error) {
  console.error(`${(error as Error).message}\n\n${usage}`);
  process.exitCode = 1;
}
