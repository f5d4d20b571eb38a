import { button, h } from "../dom";
import { say } from "../engine/language";

export function linkTo(code: string): string {
  return `${location.href.split(/[?#]/)[0]}#${code}`;
}

/** A button that copies text, and says beside itself whether that worked. */
export function copyButton(label: string, text: string, isPrimary = false): HTMLElement {
  const result = h("span", { class: "copied", role: "status" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      result.textContent = say("page-copied");
    } catch {
      result.textContent = say("page-copy-by-hand");
    }
  };
  return h("span", { class: "copy" }, button({ class: isPrimary ? "primary" : "plain" }, copy, label), result);
}

export function linkBox(label: string, code: string): HTMLElement {
  const link = h("input", { readonly: true, value: linkTo(code), "aria-label": label });
  link.addEventListener("focus", () => link.select());
  return h("div", { class: "link" }, link, copyButton(say("page-copy-link"), linkTo(code), true));
}

/** The device's own ways to send, where it has any. Closing them is no failure. */
export function sendButton(text: string, code?: string): HTMLElement | false {
  const send = (): Promise<void> => navigator.share({ text, url: code && linkTo(code) }).catch(() => undefined);
  return "share" in navigator && button({ class: "plain" }, send, say("page-send"));
}
