// Handing a player's files to the engine.

import { checkSize, type Engine, isWorkbook } from "../generated/wordnook_engine";

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Does the slow part of reading a list, and returns the step that hands it to the engine. */
export async function prepareList(file: Blob): Promise<(engine: Engine, lang: string) => void> {
  const bytes = await bytesOf(file);
  if (!isWorkbook(bytes.subarray(0, 4))) return (engine, lang) => engine.readText(bytes, lang);
  const reader = await import("../generated/wordnook_workbook");
  await reader.default();
  const sheet = reader.readWorkbook(bytes);
  const { name, cells, hasOthers } = sheet;
  sheet.free();
  return (engine, lang) => engine.readSheet(name, cells, hasOthers, lang);
}
