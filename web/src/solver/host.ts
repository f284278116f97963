// Where an instance of the solver runs: in a worker, or on the main thread of a site whose policy forbids workers.
import { expose, type Remote, wrap } from "comlink";
import { Instance } from "./instance.ts";
import SolverWorker from "./worker.ts?worker&inline";

export interface Host {
  solver: Remote<Instance>;
  /** Sends "error" if the instance is lost. */
  events: EventTarget;
  end(): void;
}

/** Nothing tells of a policy in advance. The first worker either answers or fails. */
let workers: "untried" | "allowed" | "forbidden" = "untried";

export const isOnMainThread = () => workers === "forbidden";

function learn(outcome: typeof workers): void {
  if (workers === "untried") workers = outcome;
}

function inWorker(): Host {
  try {
    const worker = new SolverWorker();
    worker.addEventListener("message", () => learn("allowed"), { once: true });
    worker.addEventListener("error", () => learn("forbidden"));
    return { solver: wrap(worker), events: worker, end: () => worker.terminate() };
  } catch (refusal) {
    learn("forbidden");
    throw refusal;
  }
}

/** Through a channel each call is a task of its own, so the page is drawn, and hears the user, between any two. */
function onMainThread(): Host {
  const { port1, port2 } = new MessageChannel();
  expose(new Instance(), port1);
  return { solver: wrap(port2), events: port2, end: () => port1.close() };
}

export const newHost = () => (isOnMainThread() ? onMainThread() : inWorker());
