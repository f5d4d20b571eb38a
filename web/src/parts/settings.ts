// The engine's settings as controls. Few options stand side by side, and many go in a list.

import { apology, field, fill, h } from "../dom";
import { ask } from "../engine/steps";
import type { Setting, Subject } from "../generated/wordnook_engine";
import { problemLine, waitFor } from "./messages";

const SIDE_BY_SIDE: Subject[] = ["game", "rules"];

/** It is shown anew in place, since a new element would lose the focus, and what is being typed into a list. */
interface Control {
  element: HTMLElement;
  show(setting: Setting): void;
}

function hasLabels(container: HTMLElement, labels: string[]): boolean {
  return [...container.children].map((option) => option.textContent).join("\n") === labels.join("\n");
}

function pills({ subject, name }: Setting): Control {
  const options = h("div", { class: "pills" });
  const about = h("p", { class: "meaning", id: `about-${subject}` });
  const pill = (label: string, value: number): HTMLElement =>
    h("label", {}, h("input", { type: "radio", name: subject, value }), h("span", {}, label));
  return {
    element: h("fieldset", { "aria-describedby": about.id }, h("legend", {}, name), options, about),
    show({ labels, chosen, meaning }) {
      if (!hasLabels(options, labels)) fill(options, ...labels.map(pill));
      for (const radio of options.querySelectorAll("input")) radio.checked = Number(radio.value) === chosen;
      about.textContent = meaning;
    },
  };
}

function list({ subject, name }: Setting): Control {
  const select = h("select", { name: subject });
  return {
    element: field(name, select),
    show({ labels, chosen, meaning }) {
      if (!hasLabels(select, labels)) fill(select, ...labels.map((label, value) => h("option", { value }, label)));
      if (select.selectedIndex !== chosen) select.selectedIndex = chosen;
      select.title = meaning;
    },
  };
}

/** `wanted` picks settings by their subjects. One choice can change the options of another. */
export async function settings(
  wanted: (subject: Subject) => boolean,
  isOfMaker = false,
  onChange?: () => void,
): Promise<HTMLElement> {
  const first = (await ask((engine) => engine.settings(isOfMaker))).filter(({ subject }) => wanted(subject));
  const controls = new Map(
    first.map((setting) => [setting.subject, SIDE_BY_SIDE.includes(setting.subject) ? pills(setting) : list(setting)]),
  );
  const show = (all: Setting[]): void => {
    for (const setting of all) controls.get(setting.subject)?.show(setting);
  };
  const problem = problemLine("", "status");
  const element = h("div", { class: "settings" }, ...[...controls.values()].map(({ element }) => element), problem);
  let changes = 0;
  element.addEventListener("change", async ({ target }) => {
    const [{ name, value }, change] = [target as HTMLInputElement, ++changes];
    const chosen = ask((engine) => {
      engine.choose(name as Subject, Number(value), isOfMaker);
      return engine.settings(isOfMaker);
    });
    try {
      const all = await waitFor(chosen);
      problem.textContent = "";
      if (change === changes) show(all);
      onChange?.();
    } catch (error) {
      problem.textContent = apology(error);
      show(await ask((engine) => engine.settings(isOfMaker)));
    }
  });
  show(first);
  return element;
}
