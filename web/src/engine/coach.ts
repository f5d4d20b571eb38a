// Hands the coach's tasks to its worker.

import type { Task } from "./types";

let worker: Worker | undefined;

export function consult<T>(task: Task): Promise<T> {
  worker ??= new Worker(new URL("./coach-worker.ts", import.meta.url), { type: "module" });
  const asked = worker;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<{ answer?: string; failure?: string }>): void =>
      data.answer === undefined ? reject(new Error(data.failure)) : resolve(JSON.parse(data.answer));
    const fail = (): void => {
      worker = undefined;
      reject(new Error("the coach could not be fetched; check the connection and try again"));
    };
    asked.addEventListener("error", fail, { once: true });
    asked.postMessage(task, [port2]);
  });
}
