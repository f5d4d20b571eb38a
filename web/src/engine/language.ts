// Fetching the engine, its words and its sentences. The accepted words come later, one length at a time.

import catalogue from "../generated/catalogues/en.txt?url";
import pack from "../generated/packs/en/pack.json?url";
import init, { Language, type Messages } from "../generated/wordnook_engine";

const ACCEPTED = import.meta.glob<string>("../generated/packs/en/accepted-*.fst", {
  query: "?url",
  import: "default",
  eager: true,
});

const requests = new Map<number, Promise<void>>();
let loading: Promise<Language> | undefined;
let language: Language;

async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  return response;
}

async function fetchLanguage(): Promise<Language> {
  const text = async (address: string): Promise<string> => (await fetched(address)).text();
  const [words, sentences] = await Promise.all([text(pack), text(catalogue), init()]);
  language = new Language(words, sentences);
  return language;
}

/** Nothing else here can be used until this has settled. All who ask get the same one. */
export function loadLanguage(): Promise<Language> {
  loading ??= fetchLanguage().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** A message of the catalogue. */
export function say<Id extends keyof Messages>(id: Id, ...[values]: Messages[Id]): string {
  return language.say(id, Object.keys(values ?? {}), Object.values(values ?? {}));
}

async function loadAccepted(length: number, address: string): Promise<void> {
  try {
    language.supplyAccepted(length, new Uint8Array(await (await fetched(address)).arrayBuffer()));
  } catch {
    requests.delete(length);
    throw new Error(say("error-dictionary-not-fetched"));
  }
}

/** Settles once the engine has the accepted words of a length, if there are any. */
export function needWords(length: number | undefined): Promise<void> {
  const address = ACCEPTED[`../generated/packs/en/accepted-${length}.fst`];
  if (length === undefined || !address) return Promise.resolve();
  const request = requests.get(length) ?? loadAccepted(length, address);
  requests.set(length, request);
  return request;
}
