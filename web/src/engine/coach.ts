// Hands the coach's tasks to its worker.

import type { Reply, Request } from "./coach-worker";
import type { Review, Task } from "./types";

let worker: Worker | undefined;

export function advise(task: Task): Promise<string> {
  return consult({ job: "advise", task });
}

export async function review(task: Task): Promise<Review> {
  return JSON.parse(await consult({ job: "review", task }));
}

function consult(request: Request): Promise<string> {
  worker ??= new Worker(new URL("./coach-worker.ts", import.meta.url), { type: "module" });
  const asked = worker;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      worker = undefined;
      reject(new Error("the coach could not be fetched; check the connection and try again"));
    };
    port1.onmessage = ({ data }: MessageEvent<Reply>): void =>
      "answer" in data ? resolve(data.answer) : reject(new Error(data.failure));
    asked.addEventListener("error", fail, { once: true });
    asked.postMessage(request, [port2]);
  });
}
