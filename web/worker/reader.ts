// The data reader's own thread, so that a long file holds up neither the page nor the engine.

import { m } from "../../messages/text.ts";
import { openReader } from "../../reader/index.ts";
import type { Reader } from "../../reader/reading.ts";
import { LabError } from "../../wasm/api/errors.ts";
import type { Imported, ReaderReply, ReaderRequest } from "../model/protocol/import.ts";
import type { Port } from "../model/protocol/messages.ts";
import { importData } from "./data/import.ts";

/** The bundle of this file is the body of a function, and this is its argument. */
declare const programPort: Port<ReaderRequest, ReaderReply>;

const stepMilliseconds = 50;
let reader: Promise<Reader>;
let latest: ReaderRequest;

async function read(request: Exclude<ReaderRequest, "stop">): Promise<Imported | undefined> {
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

function failure(error: unknown): Imported {
  const text = error instanceof LabError ? error.text : m("import.unreadable", { cause: String(error) });
  return { problem: { code: "invalid", field: "data", text } };
}

programPort.onmessage = async ({ data: request }) => {
  latest = request;
  if (request === "stop") return programPort.close();
  const { ticket, source } = request;
  programPort.postMessage({ ticket, done: 0 });
  if (source !== undefined) reader = openReader(source);
  programPort.postMessage({ ticket, done: 1, imported: await read(request).catch(failure) });
};
