// The coach searches here, so that the page never freezes.

import type { Task } from "../generated/wordnook_engine";
import * as module from "../generated/wordnook_web_coach";
import address from "../generated/wordnook_web_coach_bg.wasm?url";
import { changeLanguages, type Languages, loadLanguage, supplyParts } from "./language";

type Language = module.Language;

const JOBS = {
  prepare: (language: Language, { length }: Pick<Task, "length">): void => {
    if (length) module.prepare(language, length);
  },
  advise: (language: Language, task: Task): string => module.advise(language, task.snapshot, task.wants_guess),
  review: (language: Language, task: Task): module.ReviewView => module.review(language, task.snapshot),
  wordsLeft: module.wordsLeft,
  bestGuess: module.bestGuess,
  reviewColouring: module.reviewColouring,
};

export type Jobs = typeof JOBS;
export type Request = {
  job: keyof Jobs;
  task: Pick<Task, "length"> & Partial<Task & module.Colouring>;
  languages: Languages;
};
export type Reply<Job extends keyof Jobs> =
  { answer: ReturnType<Jobs[Job]> } | { failure?: string; isBrowserTooOld?: boolean };

async function withWords<Answer>(language: module.Language, job: () => Answer): Promise<Answer> {
  for (;;) {
    const answer = job();
    const missed = language.takeMissed();
    if (missed.length === 0) return answer;
    await supplyParts(missed);
  }
}

async function reply({ job, task, languages }: Request): Promise<Reply<keyof Jobs>> {
  let language: module.Language | undefined;
  try {
    const loaded = await loadLanguage(
      { ...module, default: () => module.default({ module_or_path: address }) },
      languages,
    );
    await changeLanguages(languages);
    language = loaded;
    await withWords(loaded, () => JOBS.prepare(loaded, task));
    return { answer: await withWords(loaded, () => JOBS[job](loaded, task as Task & module.Colouring)) };
  } catch (error) {
    // Without its catalogue the worker has no words for this, so the page finds them.
    if (!language) return { isBrowserTooOld: error instanceof WebAssembly.CompileError };
    return { failure: error instanceof Error ? error.message : undefined };
  }
}

self.onmessage = async ({ data, ports }: MessageEvent<Request>): Promise<void> =>
  ports[0]?.postMessage(await reply(data));
