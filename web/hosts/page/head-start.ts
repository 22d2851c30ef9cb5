// The page's first script, which lets the engine start while the rest is still being read.
import type { Connection } from "../../ui/threads/programs.ts";
import { connect } from "../programs/engine.ts";

declare global {
  /** The rest of the page calls this in place of `connect`. */
  var connectToEngine: typeof connect;
  /** Settles at the first word from the engine, good or bad. */
  var engineHasAnswered: Promise<void>;
}

let answer: () => void;
globalThis.engineHasAnswered = new Promise((resolve) => (answer = resolve));

let listeners: Parameters<typeof connect> | undefined;
let early: Connection | undefined = connect(
  (reply) => {
    answer();
    listeners?.[0](reply);
  },
  () => {
    answer();
    early?.close();
    early = undefined;
    listeners?.[1]();
  },
);

globalThis.connectToEngine = (...own) => {
  const waiting = early;
  early = undefined;
  if (waiting) listeners = own;
  return waiting ?? connect(...own);
};
