// The coach searches here, so that the page never freezes.

import init, { consult } from "../generated/wordnook_engine";
import { needWords } from "./dictionary";
import type { Task } from "./types";

self.onmessage = async ({ data, ports }: MessageEvent<Task>): Promise<void> => {
  try {
    await init();
    await needWords(data.length);
    ports[0]?.postMessage({ answer: consult(data.kind, data.snapshot) });
  } catch (error) {
    ports[0]?.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
