// The coach searches here, so that the page never freezes.

import { advise, type Language, review } from "../generated/wordnook_engine";
import { loadLanguage, needWords } from "./language";
import type { Task } from "./types";

export type Request = { job: "advise" | "review"; task: Task };
export type Reply = { answer: string } | { failure: string };

let language: Language | undefined;

self.onmessage = async ({ data, ports }: MessageEvent<Request>): Promise<void> => {
  try {
    language ??= await loadLanguage();
    await needWords(data.task.length);
    ports[0]?.postMessage({ answer: { advise, review }[data.job](language, JSON.stringify(data.task)) });
  } catch (error) {
    ports[0]?.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
