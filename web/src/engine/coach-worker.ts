// The coach searches here, so that the page never freezes.

import type { Task } from "../generated/wordnook_engine";
import { advise, review } from "../generated/wordnook_engine";
import { loadLanguage, needWords } from "./language";

const JOBS = { advise, review };

export type Jobs = typeof JOBS;
export type Request = { job: keyof Jobs; task: Task };
export type Reply<Job extends keyof Jobs> = { answer: ReturnType<Jobs[Job]> } | { failure?: string };

self.onmessage = async ({ data, ports }: MessageEvent<Request>): Promise<void> => {
  const language = await loadLanguage().catch(() => undefined);
  // Without its catalogue the worker has no words for this, so the page finds them.
  if (!language) return ports[0]?.postMessage({});
  try {
    await needWords(data.task.length);
    ports[0]?.postMessage({ answer: JOBS[data.job](language, data.task) });
  } catch (error) {
    ports[0]?.postMessage({ failure: error instanceof Error ? error.message : undefined });
  }
};
