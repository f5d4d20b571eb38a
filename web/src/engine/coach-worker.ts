// The coach searches here, so that the page never freezes.

import { consult, type Language } from "../generated/wordnook_engine";
import { loadLanguage, needWords } from "./language";
import type { Task } from "./types";

let language: Language | undefined;

self.onmessage = async ({ data, ports }: MessageEvent<Task>): Promise<void> => {
  try {
    language ??= await loadLanguage();
    await needWords(data.length);
    ports[0]?.postMessage({ answer: consult(language, data.kind, data.snapshot) });
  } catch (error) {
    ports[0]?.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
