import readerProgram from "reader-program";
import { mostBytes } from "../../reader/errors.ts";
import { startThread, type Thread } from "../engine/thread.ts";
import type { Imported, ImportRequest } from "./task.ts";
import type { Reply, Request } from "./worker.ts";

/** An open file takes several times its size in memory, so it is let go once its reader has stopped choosing. */
const keepMilliseconds = 120_000;

const stopped: Imported = {
  problem: { code: "limit", field: "data", message: "The reading stopped, perhaps for lack of memory." },
};

/** WebKit cannot read a file in a worker of a page on disk. One too large or unreadable goes as it is, to be refused. */
const bytesOf = (file: File) => (file.size > mostBytes ? file : file.arrayBuffer().catch(() => file));

/** A file or a text, open in a worker of its own. */
export class Source {
  readonly #content: File | string;
  #thread?: Thread<Request>;
  #timer?: ReturnType<typeof setTimeout>;
  #ticket = 0;
  #report?: (done: number, imported?: Imported) => void;
  #retry?: () => void;

  constructor(content: File | string) {
    this.#content = content;
  }

  /** Calls `report` with how far it has come, and at last with the outcome, unless another reading begins first. */
  async read(request: ImportRequest, report: (done: number, imported?: Imported) => void): Promise<void> {
    const ticket = ++this.#ticket;
    clearTimeout(this.#timer);
    this.#report = report;
    if (this.#thread) return this.#thread.send({ ...request, ticket });
    const content = this.#content;
    const [program, source] = [await readerProgram(), typeof content === "string" ? content : await bytesOf(content)];
    if (ticket !== this.#ticket) return;
    this.#retry = () => this.read(request, report);
    this.#thread = startThread<Request, Reply>(program, "", this.#receive, this.#lose);
    this.#thread.send({ ...request, ticket, source }, source instanceof ArrayBuffer ? [source] : []);
  }

  /** Stops any reading, and frees the memory. The next reading opens it again. */
  close(): void {
    clearTimeout(this.#timer);
    this.#ticket++;
    this.#thread?.close();
    this.#thread = undefined;
  }

  readonly #receive = ({ ticket, done, imported }: Reply) => {
    this.#retry = undefined;
    if (ticket !== this.#ticket) return;
    if (imported) this.#timer = setTimeout(() => this.close(), keepMilliseconds);
    this.#report?.(done, imported);
  };

  /** A worker that never answered was forbidden, and the next try is on the page's thread. */
  readonly #lose = () => {
    this.close();
    if (this.#retry) this.#retry();
    else this.#report?.(1, stopped);
  };
}
