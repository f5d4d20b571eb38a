// The choice of the words' language and of the interface's.

import { apology, field, h } from "../dom";
import { type Languages, languages, say } from "../engine/language";
import { catalogues, packs } from "../generated/languages.json";
import { openDialog } from "../parts/dialog";
import { chooseLanguage } from "../parts/languages";
import { problemLine, waitFor } from "../parts/messages";

type Subject = keyof Languages;

/** `onChange` draws the screen beneath anew, and this then opens again in the new language. */
export function showLanguages(onChange: () => Promise<void>, focused?: Subject): void {
  const problem = problemLine("", "status");
  const setBusy = (isBusy: boolean): void => {
    for (const select of dialog.querySelectorAll("select")) select.disabled = isBusy;
  };
  const choose = async (subject: Subject, select: HTMLSelectElement): Promise<void> => {
    setBusy(true);
    try {
      await waitFor(chooseLanguage(subject, select.value));
      const wasOpen = dialog.open;
      await onChange();
      dialog.close();
      if (wasOpen) showLanguages(onChange, subject);
    } catch {
      select.value = languages()[subject];
      setBusy(false);
      problem.textContent = apology(say("error-part-not-fetched"));
    }
  };
  const list = (subject: Subject, among: { code: string; name: string }[]): HTMLElement => {
    const option = ({ code, name }: (typeof among)[number]): HTMLElement =>
      h("option", { value: code, lang: code, selected: code === languages()[subject] }, name);
    const select = h("select", { name: subject, autofocus: subject === focused }, ...among.map(option));
    select.addEventListener("change", () => choose(subject, select));
    return select;
  };
  const dialog = openDialog(
    say("page-language"),
    field(say("menu-words"), list("words", packs)),
    h("p", { class: "small" }, say("about-words")),
    field(say("menu-interface"), list("interface", catalogues)),
    h("p", { class: "small" }, say("about-interface")),
    problem,
  );
}
