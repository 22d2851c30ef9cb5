import engine from "engine-program";
import packed from "../../../build/wasm/core.wasm";
import type { Programs } from "../../ui/threads/programs.ts";
import { startThread } from "../../ui/threads/thread.ts";

export const connect: Programs["connect"] = (receive, lost) => startThread(engine, packed, receive, lost);
