import { m } from "../../../messages/text.ts";
import { maxBytes } from "../../../reader/errors.ts";
import type { Imported, ImportRequest, ReaderReply, ReaderRequest } from "../../model/protocol/import.ts";
import { programs } from "../threads/programs.ts";
import { startThread, type Thread } from "../threads/thread.ts";

/** An open file takes several times its size in memory, so it is let go once its reader has stopped choosing. */
const keepMilliseconds = 120_000;

const stopped: Imported = {
  problem: { code: "limit", field: "data", text: m("import.stopped") },
};

/** WebKit cannot read a file in a worker of a page on disk. One too large or unreadable goes as it is, to be refused. */
const bytesOf = (file: File) => (file.size > maxBytes ? file : file.arrayBuffer().catch(() => file));

/** A file or a text, open in a worker of its own. */
export class Source {
  readonly #content: File | string;
  #thread?: Thread<ReaderRequest>;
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
    const [program, source] = [
      await programs().reader(),
      typeof content === "string" ? content : await bytesOf(content),
    ];
    if (ticket !== this.#ticket) return;
    this.#retry = () => this.read(request, report);
    this.#thread = startThread<ReaderRequest, ReaderReply>(program, "", this.#receive, this.#lose);
    this.#thread.send({ ...request, ticket, source }, source instanceof ArrayBuffer ? [source] : []);
  }

  /** Stops any reading, and frees the memory. The next reading opens it again. */
  close(): void {
    clearTimeout(this.#timer);
    this.#ticket++;
    this.#thread?.close();
    this.#thread = undefined;
  }

  readonly #receive = ({ ticket, done, imported }: ReaderReply) => {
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
