import startEngine from "engine-factory";
import packed from "../../build/wasm/core.wasm";
import type { Reply, Request } from "./protocol.ts";

export interface Connection {
  send(request: Request): void;
  close(): void;
}

let areWorkersBarred = false;

function onMainThread(receive: (reply: Reply) => void): Connection {
  const { port1, port2 } = new MessageChannel();
  startEngine(port2, packed);
  port1.onmessage = ({ data }) => receive(data);
  return {
    send: (request) => port1.postMessage(request),
    close() {
      port1.onmessage = null;
      port1.postMessage("stop");
    },
  };
}

function inWorker(receive: (reply: Reply) => void, lost: () => void): Connection {
  const address = URL.createObjectURL(
    new Blob([`(${startEngine})(self, "`, packed, '")'], { type: "text/javascript" }),
  );
  const worker = new Worker(address);
  let hasAnswered = false;
  worker.onmessage = ({ data }) => {
    hasAnswered = true;
    receive(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    // A policy that forbids workers says so only by an error in place of the first answer.
    areWorkersBarred = !hasAnswered;
    lost();
  };
  return {
    send: (request) => worker.postMessage(request),
    close() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/** Starts an engine in a worker or, where the host forbids workers, on the main thread. */
export function connect(receive: (reply: Reply) => void, lost: () => void): Connection {
  try {
    if (!areWorkersBarred) return inWorker(receive, lost);
  } catch {
    areWorkersBarred = true;
  }
  return onMainThread(receive);
}
