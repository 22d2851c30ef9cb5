// The data reader's own thread, so that a long file holds up neither the page nor the engine.
import { type DataSource, openReader } from "../../reader/index.ts";
import type { Reader } from "../../reader/reading.ts";
import { LabError } from "../../wasm/api/errors.ts";
import type { Port } from "../engine/protocol.ts";
import { type Imported, type ImportRequest, importData } from "./task.ts";

/** The first request brings the source. Each takes the place of the one before. */
export type Request = (ImportRequest & { ticket: number; source?: DataSource }) | "stop";
export type Reply = { ticket: number; done: number; imported?: Imported };

/** The argument of the function that the build wraps round this file. */
declare const programPort: Port<Request, Reply>;

const stepMilliseconds = 50;
let reader: Promise<Reader>;
let latest: Request;

async function read(request: Exclude<Request, "stop">): Promise<Imported | undefined> {
  const work = importData(await reader, request);
  for (let paused = performance.now(); latest === request; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < paused + stepMilliseconds) continue;
    programPort.postMessage({ ticket: request.ticket, done: step.value });
    await new Promise((resolve) => setTimeout(resolve));
    paused = performance.now();
  }
  return undefined;
}

function refusal(error: unknown): Imported {
  const message = error instanceof LabError ? error.message : `The data could not be read. (${error})`;
  return { problem: { code: "invalid", field: "data", message } };
}

programPort.onmessage = async ({ data: request }) => {
  latest = request;
  if (request === "stop") return programPort.close();
  const { ticket, source } = request;
  programPort.postMessage({ ticket, done: 0 });
  if (source !== undefined) reader = openReader(source);
  programPort.postMessage({ ticket, done: 1, imported: await read(request).catch(refusal) });
};
