// Fetching the sentences, and the parts of a pack.

import { catalogues, packs } from "../generated/languages.json";

/** The page's scripts and the coach's all stand one folder down. */
const SCRIPT = import.meta.url;

function addressOf(among: { code: string; address: string }[], code: string | undefined, name = ""): string {
  return new URL(`../${among.find((one) => one.code === code)?.address}${name}`, SCRIPT).href;
}

async function fetched(address: string): Promise<string> {
  const response = await fetch(address);
  // Some hosts answer for a missing file with their front page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`the host lacks ${address}`);
  return response.text();
}

export function fetchCatalogue(code: string): Promise<string> {
  return fetched(addressOf(catalogues, code));
}

/** A part's name is its pack's code, a slash and its file. */
export function fetchPart(name: string): Promise<string> {
  const [code, file] = name.split("/");
  return fetched(addressOf(packs, code, file));
}

export function addressOfNotice(code: string): string {
  return addressOf(packs, code, "notice.txt");
}
