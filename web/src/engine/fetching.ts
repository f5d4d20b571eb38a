// Fetching the sentences, and the parts of the pack.

import catalogue from "../generated/catalogues/en.txt?url";

const PARTS = import.meta.glob<string>("../generated/packs/en/*", { query: "?url", import: "default", eager: true });

async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  // Some hosts answer for a missing file with their front page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`the host lacks ${address}`);
  return response;
}

export async function fetchCatalogue(): Promise<string> {
  return (await fetched(catalogue)).text();
}

export async function fetchPart(name: string): Promise<Uint8Array> {
  const address = PARTS[`../generated/packs/en/${name}`];
  if (!address) throw new Error(`the pack has no ${name}`);
  return new Uint8Array(await (await fetched(address)).arrayBuffer());
}
