import { m, type Text } from "../../../messages/text.ts";
import { ScenarioError } from "../../model/input/problem.ts";
import type { Job, Progress, Reply } from "../../model/protocol/messages.ts";
import type { Input, Output, Tasks } from "../../model/protocol/tasks.ts";
import { type Connection, programs } from "./programs.ts";

export interface AskOptions<T> {
  /** Drops the job if it has not finished. */
  signal?: AbortSignal;
  onProgress?(progress: Progress<T>): void;
}

interface Waiting extends AskOptions<unknown> {
  job: Job;
  resolve(result: unknown): void;
  reject(error: ScenarioError): void;
  isReceived?: boolean;
  failures: number;
}

// A worker that the browser kills says nothing, so silence is the only sign. A busy one gets longer, and each
// new try four times as long, in case the device is only slow.
const patience = { idle: 3_000, busy: 15_000 };
const maxFailures = 2;

const waiting = new Map<number, Waiting>();
let connection: Connection | undefined;
let lastTicket = 0;
let users = 0;
let watchdog: ReturnType<typeof setTimeout> | undefined;

function watch(): void {
  clearTimeout(watchdog);
  watchdog = undefined;
  const jobs = [...waiting.values()];
  if (jobs.length === 0) return;
  const wait = (jobs.some((job) => job.isReceived) ? patience.busy : patience.idle) * 4 ** (jobs[0]?.failures ?? 0);
  // The second timer lets replies that queued behind a blocked main thread arrive first.
  watchdog = setTimeout(() => {
    watchdog = setTimeout(() => restart(jobs, m("engine.silent")), 250);
  }, wait);
}

function send(job: Job): void {
  connection ??= programs().connect(receive, () => restart([...waiting.values()], m("engine.stopped")));
  connection.send(job);
}

function disconnect(): void {
  connection?.close();
  connection = undefined;
}

/** Starts a new engine and asks it everything again, except what has failed too often. */
function restart(suspects: Waiting[], cause: Text): void {
  disconnect();
  for (const entry of waiting.values()) {
    entry.isReceived = false;
    const isHopeless = suspects.includes(entry) && ++entry.failures > maxFailures;
    if (isHopeless || entry.signal?.aborted) waiting.delete(entry.job.ticket);
    if (isHopeless) entry.reject(new ScenarioError({ message: m("engine.failed", { cause }) }));
    else if (entry.signal?.aborted) entry.resolve(undefined);
    else send(entry.job);
  }
  watch();
}

function receive(reply: Reply): void {
  const entry = waiting.get(reply.ticket);
  if (!entry) return;
  if (reply.kind === "crash") restart([entry], reply.message);
  else if (reply.kind === "received") entry.isReceived = true;
  else if (reply.kind === "progress") entry.onProgress?.(reply.progress);
  else {
    waiting.delete(reply.ticket);
    if (reply.kind === "problem") entry.reject(new ScenarioError(reply.problem));
    else entry.resolve(reply.kind === "result" ? reply.result : undefined);
  }
  watch();
}

/** Runs a task in the one engine that all labs share. Gives undefined if it was dropped; throws a ScenarioError. */
export function ask<Task extends keyof Tasks>(
  task: Task,
  input: Input<Task>,
  options: AskOptions<Output<Task>> = {},
): Promise<Output<Task> | undefined> {
  return new Promise((resolve, reject) => {
    const job = { ticket: ++lastTicket, task, input };
    waiting.set(job.ticket, { ...options, job, resolve, reject, failures: 0 });
    options.signal?.addEventListener(
      "abort",
      () => waiting.has(job.ticket) && connection?.send({ cancel: job.ticket }),
    );
    send(job);
    if (watchdog === undefined) watch();
  });
}

/** Keeps the engine alive until the function that it gives is called. */
export function holdEngine(): () => void {
  users++;
  return () => {
    users--;
    // An element that is only being moved takes hold again before this runs.
    setTimeout(() => {
      if (users > 0) return;
      for (const entry of waiting.values()) entry.resolve(undefined);
      waiting.clear();
      disconnect();
      watch();
    });
  };
}
