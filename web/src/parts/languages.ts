// The language of the words and that of the interface: what a visit starts with, and what is kept of a choice.

import { fetchPart } from "../engine/fetching";
import { type Languages, languages, say } from "../engine/language";
import { ask, switchEngine } from "../engine/steps";
import { catalogues, packs } from "../generated/languages.json";
import { loadDraft, saveChoice } from "../storage/drafts";

const KEPT = "languages";
const ENGLISH: Languages = { words: "en", interface: "en" };

let choices: Promise<void> = Promise.resolve();

function firstOffered(among: { code: string }[], kept: string | undefined): string {
  const wanted = [kept, ...navigator.languages.map((tag) => tag.split("-")[0]?.toLowerCase())];
  return wanted.find((one) => among.some(({ code }) => code === one)) ?? "en";
}

/** Those that were kept, or else the browser's. */
export async function recallLanguages(): Promise<Languages> {
  const kept = await loadDraft<Languages>(KEPT);
  return { words: firstOffered(packs, kept.words), interface: firstOffered(catalogues, kept.interface) };
}

/** One who played before there was a choice keeps English, and so their streak. */
export async function settleLanguages(): Promise<void> {
  if (!(await loadDraft<Languages>(KEPT)).words) {
    const hasPlayed = await ask((engine) => engine.hasPlayed());
    if (hasPlayed) await switchEngine(ENGLISH);
    // A newcomer's interface goes on following the browser.
    await saveChoice(KEPT, hasPlayed ? ENGLISH : { words: languages().words });
  }
  await applyLanguages();
}

/** Choices take turns, or a slow one would undo the one after it. */
export function chooseLanguage(subject: keyof Languages, code: string): Promise<void> {
  const turn = choices.then(() => switchLanguage(subject, code));
  choices = turn.catch(() => undefined);
  return turn;
}

async function switchLanguage(subject: keyof Languages, code: string): Promise<void> {
  // Without a connection, words that are not here must not be chosen.
  if (subject === "words") await fetchPart(`${code}/daily.txt`);
  await switchEngine({ ...languages(), [subject]: code });
  await saveChoice(KEPT, { ...(await loadDraft(KEPT)), [subject]: code });
  await applyLanguages();
  keepForOffline();
}

/** Without a service worker, as on a plain http: address, the page works online only. */
export async function keepForOffline(): Promise<void> {
  const address = `service-worker.js?language=${languages().words}&interface=${languages().interface}`;
  await navigator.serviceWorker?.register(address).catch(() => undefined);
}

async function applyLanguages(): Promise<void> {
  document.documentElement.lang = say("language-code");
  document.title = say("page-document-title");
  await ask((engine) => engine.recall());
}
