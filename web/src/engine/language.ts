// The sentences, and the words as far as they have been needed.

import type { Language, Messages } from "../generated/wordnook_engine";
import { fetchCatalogue, fetchPart } from "./fetching";

/** The engine, or the coach. */
type Module = { default(): Promise<unknown>; Language: typeof Language };

const requests = new Map<string, Promise<void>>();
let loading: Promise<Language> | undefined;
let language: Language;

async function fetchLanguage(module: Module): Promise<Language> {
  const [facts, sentences] = await Promise.all([fetchPart("facts.txt"), fetchCatalogue(), module.default()]);
  language = new module.Language(facts, sentences);
  return language;
}

/** Nothing else here can be used until this has settled. All who ask get the same one. */
export function loadLanguage(module: Module): Promise<Language> {
  loading ??= fetchLanguage(module).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** A message of the catalogue. */
export function say<Id extends keyof Messages>(id: Id, ...[values]: Messages[Id]): string {
  return language.say(id, Object.keys(values ?? {}), Object.values(values ?? {}));
}

async function supplyPart(name: string): Promise<void> {
  try {
    language.supply(name, await fetchPart(name));
  } catch {
    requests.delete(name);
    throw new Error(say("error-words-not-fetched"));
  }
}

/** Settles once the pack has these parts. */
export async function supplyParts(names: string[]): Promise<void> {
  for (const name of names) requests.set(name, requests.get(name) ?? supplyPart(name));
  await Promise.all(names.map((name) => requests.get(name)));
}
