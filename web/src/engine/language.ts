// The sentences, and the words as far as they have been needed.

import { packs } from "../generated/languages.json";
import type { Language, Messages } from "../generated/wordnook_engine";
import { fetchCatalogue, fetchPart } from "./fetching";

/** The engine, or the coach. */
type Module = { default(): Promise<unknown>; Language: typeof Language };

/** The codes of a pack and of a catalogue. */
export interface Languages {
  words: string;
  interface: string;
}

const requests = new Map<string, Promise<void>>();
let loading: Promise<Language> | undefined;
let language: Language;
let current: Languages;

async function fetchLanguage(module: Module, chosen: Promise<Languages> | Languages): Promise<Language> {
  const fetchSentences = async (): Promise<string> => fetchCatalogue((await chosen).interface);
  const [sentences] = await Promise.all([fetchSentences(), module.default()]);
  const [codes, facts] = [packs.map(({ code }) => code), packs.map(({ facts }) => facts)];
  [language, current] = [new module.Language(codes, facts, sentences), await chosen];
  language.chooseWords(current.words);
  return language;
}

/** Nothing else here can be used until this has settled. All who ask get the same one. */
export function loadLanguage(module: Module, chosen: Promise<Languages> | Languages): Promise<Language> {
  loading ??= fetchLanguage(module, chosen).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function languages(): Languages {
  return current;
}

/** If the sentences do not arrive, all stays as it was. */
export async function changeLanguages(wanted: Languages): Promise<void> {
  if (wanted.interface !== current.interface) language.speak(await fetchCatalogue(wanted.interface));
  language.chooseWords(wanted.words);
  current = wanted;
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
