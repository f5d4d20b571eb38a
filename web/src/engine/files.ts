// Handing a player's files to the engine. What reads each kind is fetched when one is first chosen.

import { type Engine, isWorkbook, type Made } from "../generated/wordnook_engine";
import { say } from "./language";

async function bytesOf(engine: Engine, file: Blob): Promise<Uint8Array> {
  engine.checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

async function started<Module extends { default(): Promise<unknown> }>(module: Promise<Module>): Promise<Module> {
  try {
    await (await module).default();
    return module;
  } catch {
    throw new Error(say("error-reader-not-fetched"));
  }
}

export async function textOfExport(engine: Engine, file: Blob): Promise<string> {
  const bytes = await bytesOf(engine, file);
  return (await started(import("../generated/wordnook_decoder"))).decodeExport(bytes);
}

/** Does the slow part of reading a list, and returns the step that hands it to the engine. */
export async function prepareList(engine: Engine, file: Blob): Promise<(lang: string) => Made> {
  const bytes = await bytesOf(engine, file);
  if (isWorkbook(bytes.subarray(0, 4))) {
    const sheet = (await started(import("../generated/wordnook_workbook"))).readWorkbook(bytes);
    return (lang) => engine.makeFromSheet(sheet, lang);
  }
  const { decodeList } = await started(import("../generated/wordnook_decoder"));
  return (lang) => engine.makeFromDecoded(decodeList(bytes, lang), lang);
}
