/** A bundle as one function that uses nothing outside itself, so that its text can be a worker's source. */
export type Program = (port: MessagePort, argument: string) => void;

export interface Thread<Request> {
  send(request: Request, transfer?: Transferable[]): void;
  close(): void;
}

let areWorkersBarred = false;

function onMainThread<Request, Reply>(
  program: Program,
  argument: string,
  receive: (reply: Reply) => void,
): Thread<Request> {
  const { port1, port2 } = new MessageChannel();
  program(port2, argument);
  port1.onmessage = ({ data }) => receive(data);
  return {
    send: (request, transfer = []) => port1.postMessage(request, transfer),
    close() {
      port1.onmessage = null;
      port1.postMessage("stop");
    },
  };
}

function inWorker<Request, Reply>(
  program: Program,
  argument: string,
  receive: (reply: Reply) => void,
  lost: () => void,
): Thread<Request> {
  const address = URL.createObjectURL(new Blob([`(${program})(self, "`, argument, '")'], { type: "text/javascript" }));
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
    send: (request, transfer = []) => worker.postMessage(request, transfer),
    close() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/** Starts a program in a worker or, where the host forbids workers, on the main thread. */
export function startThread<Request, Reply>(
  program: Program,
  argument: string,
  receive: (reply: Reply) => void,
  lost: () => void,
): Thread<Request> {
  try {
    if (!areWorkersBarred) return inWorker(program, argument, receive, lost);
  } catch {
    areWorkersBarred = true;
  }
  return onMainThread(program, argument, receive);
}
