import startEngine from "engine-program";
import packed from "../../build/wasm/core.wasm";
import type { Reply, Request } from "./protocol.ts";
import { startThread, type Thread } from "./thread.ts";

export type Connection = Thread<Request>;

export const connect = (receive: (reply: Reply) => void, lost: () => void): Connection =>
  startThread(startEngine, packed, receive, lost);
