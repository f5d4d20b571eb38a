// Hands the coach's tasks to its worker.

import type { ReviewTable, Task } from "../generated/wordnook_engine";
import type { Jobs, Reply, Request } from "./coach-worker";
import { say } from "./language";

let worker: Worker | undefined;

/** Settles once the coach can answer about words of this length. */
export function prepareCoach(length: number): Promise<void> {
  return consult("prepare", { length, snapshot: "", wants_guess: false });
}

export function advise(task: Task): Promise<string> {
  return consult("advise", task);
}

export function review(task: Task): Promise<ReviewTable> {
  return consult("review", task);
}

function consult<Job extends keyof Jobs>(job: Job, task: Task): Promise<ReturnType<Jobs[Job]>> {
  worker ??= new Worker(new URL("./coach-worker.ts", import.meta.url));
  const asked = worker;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (cause = say("error-coach-not-fetched")): void => reject(new Error(cause));
    port1.onmessage = ({ data }: MessageEvent<Reply<Job>>): void =>
      "answer" in data
        ? resolve(data.answer)
        : fail(data.isBrowserTooOld ? say("error-coach-needs-newer") : data.failure);
    asked.addEventListener(
      "error",
      () => {
        worker = undefined;
        fail();
      },
      { once: true },
    );
    asked.postMessage({ job, task } satisfies Request, [port2]);
  });
}
