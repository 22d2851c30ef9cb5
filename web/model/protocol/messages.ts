import type { Problem } from "../input/problem.ts";

/** How far a task has come, from 0 to 1, and perhaps a value that can be shown meanwhile. */
export interface Progress<T> {
  done: number;
  partial?: T;
}

export interface Job {
  ticket: number;
  task: string;
  input: unknown;
}

export type Request = Job | { cancel: number } | "stop";

export type Reply = { ticket: number } & (
  | { kind: "received" | "dropped" }
  | { kind: "progress"; progress: Progress<unknown> }
  | { kind: "result"; result: unknown }
  | { kind: "problem"; problem: Problem }
  /** The engine can no longer be trusted. */
  | { kind: "crash"; message: string }
);

/** The end of a worker or of a message channel. */
export interface Port<In, Out> {
  onmessage: ((event: MessageEvent<In>) => void) | null;
  postMessage(message: Out): void;
  close(): void;
}
