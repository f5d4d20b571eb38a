// Building elements. Text only ever becomes a text node, so nothing that a player supplies is markup.

import { say } from "./engine/language";

export type Child = Node | string | null | false | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

function nameOf(element: Element): string | null {
  return element.getAttribute("aria-label") ?? element.textContent;
}

/** Puts a new drawing in place of the old, unless they are alike. The focus keeps its button, or else its place. */
export function redraw(container: Element, drawing: HTMLElement): void {
  if (container.firstElementChild?.isEqualNode(drawing)) return;
  const focusable = (): HTMLElement[] => [...container.querySelectorAll<HTMLElement>("button, [tabindex]")];
  const focused = document.activeElement as HTMLElement;
  const place = focusable().indexOf(focused);
  fill(container, drawing);
  if (place < 0) return;
  const namesakes = focusable().filter((element) => nameOf(element) === nameOf(focused));
  (namesakes.length === 1 ? namesakes[0] : focusable()[place])?.focus({ preventScroll: true });
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page lacks #${id}`);
  return element;
}

/** The engine's failures are clauses, as they would follow a colon. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function apology(error: unknown): string {
  return say("apology", { cause: causeOf(error) });
}

/** A sentence in which some words are marked as those of a language, so that a screen reader says them so. */
export function withLanguage(sentence: string, words: string[], lang: string | undefined): Child[] {
  if (!lang || lang === document.documentElement.lang) return [sentence];
  const foreign = words.flatMap((word) => word.toLowerCase().split(/[^\p{L}\p{M}]+/u));
  const isForeign = (part: string): boolean => part.length > 1 && foreign.includes(part.toLowerCase());
  return sentence.split(/([\p{L}\p{M}]+)/u).map((part) => (isForeign(part) ? h("span", { lang }, part) : part));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
