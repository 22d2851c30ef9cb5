import { m } from "../../messages/text.ts";
import { startCore } from "../../wasm/api/core.ts";
import { LabError } from "../../wasm/api/errors.ts";
import { createLab, type Lab } from "../../wasm/api/lab.ts";
import { ScenarioError } from "../model/input/problem.ts";
import type { Job, Port, Progress, Reply, Request } from "../model/protocol/messages.ts";
import { tasks } from "./tasks.ts";

// The bundle of this file is the body of a function, and these are its arguments.
/** A worker's scope, or a channel's end. */
declare const programPort: Port<Request, Reply>;
/** The module. A message could not bring it until the page's thread was free. */
declare const programArgument: string;

const stepMilliseconds = 8;

type Work = Generator<Progress<unknown>, unknown>;

const started = startCore(programArgument).then(createLab);
// Each job reports a failure to start. Unheeded until then, it would reach the host as an error of its own.
started.catch(Boolean);
const jobs = new Map<number, Work>();
const turns = new MessageChannel();
let isTurnDue = false;

function* workOf(lab: Lab, { task, input }: Job): Work {
  const outcome = (tasks[task as keyof typeof tasks] as (lab: Lab, input: unknown) => unknown)(lab, input);
  return String(outcome) === "[object Generator]" ? yield* outcome as Work : outcome;
}

const unsupported = (error: unknown) => m("engine.unsupported", { cause: String(error).slice(0, 160) });

function fail(ticket: number, error: unknown): void {
  if (error instanceof ScenarioError) programPort.postMessage({ ticket, kind: "problem", problem: error.problem });
  else if (error instanceof LabError) fail(ticket, new ScenarioError({ message: error.text }));
  else programPort.postMessage({ ticket, kind: "crash", message: String(error) });
}

/** Gives the longest-waiting job one step, then lets messages in, so that no lab waits on another. */
function takeTurn(): void {
  isTurnDue = false;
  const [next] = jobs;
  if (!next) return;
  const [ticket, work] = next;
  jobs.delete(ticket);
  try {
    const end = performance.now() + stepMilliseconds;
    let step = work.next();
    while (!step.done && !step.value.partial && performance.now() < end) step = work.next();
    if (step.done) {
      Promise.resolve(step.value)
        .then((result) => programPort.postMessage({ ticket, kind: "result", result }))
        .catch((error) => fail(ticket, error));
    } else {
      jobs.set(ticket, work);
      programPort.postMessage({ ticket, kind: "progress", progress: step.value });
    }
  } catch (error) {
    fail(ticket, error);
  }
  askForTurn();
}

function askForTurn(): void {
  if (isTurnDue || jobs.size === 0) return;
  isTurnDue = true;
  turns.port2.postMessage(0);
}

turns.port1.onmessage = takeTurn;

programPort.onmessage = ({ data: request }) => {
  if (request === "stop") {
    jobs.clear();
    turns.port1.close();
    programPort.close();
  } else if ("cancel" in request) {
    const ticket = request.cancel;
    started.then(() => jobs.delete(ticket) && programPort.postMessage({ ticket, kind: "dropped" }), Boolean);
  } else {
    programPort.postMessage({ ticket: request.ticket, kind: "received" });
    started.then(
      (lab) => {
        jobs.set(request.ticket, workOf(lab, request));
        askForTurn();
      },
      (error) => fail(request.ticket, new ScenarioError({ message: unsupported(error), isUnsupported: true })),
    );
  }
};
