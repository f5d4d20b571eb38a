// Hands the coach's tasks to its worker.

import type { ReviewView, Task } from "../generated/wordnook_engine";
import type { Colouring } from "../generated/wordnook_web_coach";
import type { Jobs, Reply, Request } from "./coach-worker";
import { languages, say } from "./language";

let worker: Worker | undefined;
/** Where the search that is running will answer. */
let awaited: MessagePort | undefined;

/** Settles once the coach can answer about words of this length and language. */
export function prepareCoach({ length, words }: Pick<Task, "length" | "words">): Promise<void> {
  return consult("prepare", { length, words }, false);
}

export function advise(task: Task): Promise<string> {
  return consult("advise", task, task.wants_guess);
}

export function review(task: Task): Promise<ReviewView> {
  return consult("review", task, true);
}

/** Asks about a game that is played elsewhere. */
export function solve<Job extends "wordsLeft" | "bestGuess" | "reviewColouring">(
  job: Job,
  colouring: Colouring,
): Promise<ReturnType<Jobs[Job]>> {
  return consult(job, { ...colouring, length: colouring.rows[0]?.marks.length ?? 0 }, job !== "wordsLeft");
}

/** Ends the search that is running, whose answer then never comes. A worker hears nothing while it searches. */
export function stopCoach(): void {
  if (!awaited) return;
  awaited.close();
  worker?.terminate();
  [worker, awaited] = [undefined, undefined];
}

function consult<Job extends keyof Jobs>(
  job: Job,
  task: Request["task"],
  isSearch: boolean,
): Promise<ReturnType<Jobs[Job]>> {
  if (isSearch) stopCoach();
  worker ??= new Worker(new URL("./coach-worker.ts", import.meta.url));
  const asked = worker;
  const { port1, port2 } = new MessageChannel();
  if (isSearch) awaited = port1;
  return new Promise((resolve, reject) => {
    const fail = (cause = say("error-coach-not-fetched")): void => reject(new Error(cause));
    port1.onmessage = ({ data }: MessageEvent<Reply<Job>>): void => {
      if (awaited === port1) awaited = undefined;
      if ("answer" in data) resolve(data.answer);
      else fail(data.isBrowserTooOld ? say("error-coach-needs-newer") : data.failure);
    };
    asked.addEventListener(
      "error",
      () => {
        worker = undefined;
        fail();
      },
      { once: true },
    );
    asked.postMessage(
      { job, task, languages: { ...languages(), words: task.words ?? languages().words } } satisfies Request,
      [port2],
    );
  });
}
