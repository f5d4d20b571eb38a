// Reading what a player hands in. What reads each kind is fetched when it is first needed.

import type { ListChoices, Reader, ReadList, Results } from "../generated/wordnook_web_reader";
import { fetchCatalogue } from "./fetching";
import { languages } from "./language";
import { later } from "./later";

/** It speaks the language that it was made with. */
const readers = new Map<string, Reader>();

/** Each choice reads a list again, but need not unpack it again. */
const sheets = new WeakMap<Blob, string>();

async function loadReader(): Promise<Reader> {
  const code = languages().interface;
  const fetchReader = async (): Promise<Reader> => {
    const [module, catalogue] = await Promise.all([import("../generated/wordnook_web_reader"), fetchCatalogue(code)]);
    await module.default();
    return new module.Reader(catalogue);
  };
  const reader = readers.get(code) ?? (await later(fetchReader));
  readers.set(code, reader);
  return reader;
}

async function readWorkbook(bytes: Uint8Array): Promise<string> {
  const module = await later(() => import("../generated/wordnook_workbook"));
  await later(() => module.default());
  return module.readWorkbook(bytes);
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  (await loadReader()).checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readExport(file: Blob): Promise<string> {
  return (await loadReader()).readExport(await bytesOf(file));
}

export async function readList(source: Blob | string, choices: ListChoices): Promise<ReadList> {
  const reader = await loadReader();
  if (typeof source === "string") {
    return reader.readText(new TextEncoder().encode(source), { ...choices, encoding: "UTF-8" });
  }
  const bytes = await bytesOf(source);
  if (!reader.isWorkbook(bytes.subarray(0, 4))) return reader.readText(bytes, choices);
  const unpacked = sheets.get(source) ?? (await readWorkbook(bytes));
  sheets.set(source, unpacked);
  return reader.readSheets(unpacked, choices);
}

/** A file that holds results, as its name and its text. */
export type ResultsFile = [name: string, text: string];

export async function readResultsFile(file: File): Promise<ResultsFile> {
  const [reader, bytes] = [await loadReader(), await bytesOf(file)];
  const unpacked = reader.isWorkbook(bytes.subarray(0, 4)) ? await readWorkbook(bytes) : undefined;
  return [file.name, reader.textOfResults(bytes, unpacked)];
}

export async function readResults(pasted: string, files: ResultsFile[]): Promise<Results> {
  const [names, texts] = [files.map(([name]) => name), files.map(([, text]) => text)];
  return (await loadReader()).readResults(pasted, names, texts);
}
