import { h } from "../dom";

/** A browser may read the file some time after the tap. */
const KEPT_MS = 60_000;

export function download(text: string, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
