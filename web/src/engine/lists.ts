// Handing a player's files to the engine.

import { type Engine, isWorkbook } from "../generated/wordnook_engine";

export async function bytesOf(engine: Engine, file: Blob): Promise<Uint8Array> {
  engine.checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Does the slow part of reading a list, and returns the step that hands it to the engine. */
export async function prepareList(engine: Engine, file: Blob): Promise<(lang: string) => void> {
  const bytes = await bytesOf(engine, file);
  if (!isWorkbook(bytes.subarray(0, 4))) return (lang) => engine.readText(bytes, lang);
  const reader = await import("../generated/wordnook_workbook");
  await reader.default();
  const sheet = reader.readWorkbook(bytes);
  return (lang) => engine.readSheet(sheet, lang);
}
