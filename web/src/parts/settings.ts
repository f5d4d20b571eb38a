// The engine's settings as controls. Few options stand side by side, and many go in a list.

import { field, fill, h } from "../dom";
import type { Engine, Setting, Subject } from "../generated/wordnook_engine";

const SIDE_BY_SIDE: Subject[] = ["game", "rules"];

function pills({ subject, name, labels, chosen, meaning }: Setting): HTMLElement {
  const pill = (label: string, value: number): HTMLElement =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: subject, value, checked: value === chosen }),
      h("span", {}, label),
    );
  const about = h("p", { class: "meaning", id: `about-${subject}` }, meaning);
  const options = h("div", { class: "pills" }, ...labels.map(pill));
  return h("fieldset", { "aria-describedby": about.id }, h("legend", {}, name), options, about);
}

function list({ subject, name, labels, chosen, meaning }: Setting): HTMLElement {
  const options = labels.map((label, value) => h("option", { value, selected: value === chosen }, label));
  return field(name, h("select", { name: subject, title: meaning }, ...options));
}

/** `wanted` picks settings by their subjects. One choice can change the options of another, so all are redrawn. */
export function settings(engine: Engine, wanted: (subject: Subject) => boolean, onChange?: () => void): HTMLElement {
  const element = h("div", { class: "settings" });
  const draw = (): void => {
    const all = engine.menu().settings.filter(({ subject }) => wanted(subject));
    const lists = all.filter(({ subject }) => !SIDE_BY_SIDE.includes(subject)).map(list);
    fill(
      element,
      ...all.filter(({ subject }) => SIDE_BY_SIDE.includes(subject)).map(pills),
      h("div", { class: "lists" }, ...lists),
    );
  };
  element.addEventListener("change", ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    engine.choose(name as Subject, Number(value));
    draw();
    element.querySelector<HTMLElement>(`select[name="${name}"], [name="${name}"]:checked`)?.focus();
    onChange?.();
  });
  draw();
  return element;
}
