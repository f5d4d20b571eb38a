// The fields of "Make a puzzle". What is in them is kept as a draft.

import { button, field, fill, h } from "../dom";
import { bytesOf } from "../engine/files";
import { languages, say } from "../engine/language";
import { ask } from "../engine/steps";
import { packs } from "../generated/languages.json";
import { maxLabel, offeredLanguages, type Subject } from "../generated/wordnook_engine";
import { loadDraft, saveDraft } from "../storage/drafts";
import { chooser } from "./chooser";
import { type Choices, ReadingPanel } from "./reading";
import { settings } from "./settings";

/** Whichever of the three was touched last. */
type Source = "word" | "pasted" | "file";

interface Draft {
  fields: string[];
  hasCoach: boolean;
  hasRealWords: boolean;
  source: Source | undefined;
  choices: Choices | undefined;
  settings: [Subject, number][];
}

/** As bytes, since the file itself may move or change. */
interface KeptFile {
  name: string;
  type: string;
  bytes: BlobPart;
}

const SETTINGS: Subject[] = ["game", "rules", "limit"];
const TYPED = { autocomplete: "off", autocapitalize: "none", dir: "auto" };

function languageList(): HTMLSelectElement {
  const locale = say("language-code");
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const options = offeredLanguages().map((value) => h("option", { value }, names.of(value)));
  options.sort((one, other) => one.text.localeCompare(other.text, locale));
  return h("select", {}, h("option", { value: "" }, say("page-other-language")), ...options);
}

export class MakerForm {
  readonly word = h("input", TYPED);
  readonly clue = h("input", TYPED);
  readonly title = h("input", { autocomplete: "off", dir: "auto", maxlength: maxLabel() });
  readonly lang = languageList();
  readonly coach = h("input", { type: "checkbox" });
  readonly realWords = h("input", { type: "checkbox" });
  private readonly realWordsLine = h("label", {}, this.realWords, say("page-real-words"));
  readonly reading: ReadingPanel;
  private readonly pasted = h("textarea", { ...TYPED, rows: 4, placeholder: say("page-list-example") });
  private readonly fields = [this.word, this.clue, this.pasted, this.title, this.lang];
  private readonly fileLine = h("div", { class: "actions" });
  private file: File | undefined;
  private source: Source | undefined;
  /** Those of the pasted list, before the change at hand. */
  private lines: string[] = [];

  private constructor(
    private readonly onChange: () => void,
    draft: Partial<Draft>,
    { name, type, bytes }: Partial<KeptFile>,
  ) {
    this.reading = new ReadingPanel(onChange, draft.choices);
    for (const [index, field] of this.fields.entries()) field.value = draft.fields?.[index] ?? "";
    // English words need no language named, and version 1.0 named none.
    if (!draft.fields && languages().words !== "en") this.lang.value = languages().words;
    this.realWords.checked = draft.hasRealWords ?? false;
    this.offerRealWords();
    this.lang.addEventListener("change", () => this.offerRealWords());
    [this.coach.checked, this.source, this.lines] = [draft.hasCoach ?? true, draft.source, this.pastedLines()];
    this.showFile(name && bytes ? new File([bytes], name, { type }) : undefined);
    for (const input of [this.word, this.clue]) input.addEventListener("input", () => this.use("word", true));
    // A pasted list keeps its choices while it is edited below its first line.
    this.pasted.addEventListener("input", () => this.use("pasted", this.pastedLines()[0] === this.lines[0]));
    for (const control of [this.lang, this.coach, this.realWords]) control.addEventListener("change", onChange);
    this.title.addEventListener("input", onChange);
  }

  static async open(onChange: () => void): Promise<MakerForm> {
    const [draft, file] = await Promise.all([loadDraft<Draft>("maker"), loadDraft<KeptFile>("maker-file")]);
    await ask((engine) => {
      for (const [subject, option] of draft.settings ?? []) engine.choose(subject, option, true);
    });
    return new MakerForm(onChange, draft, file);
  }

  get hasWord(): boolean {
    return this.source === "word" && this.word.value.trim() !== "";
  }

  get list(): File | string | undefined {
    if (this.source === "file") return this.file;
    return this.source === "pasted" && this.pasted.value.trim() ? this.pasted.value : undefined;
  }

  async panels(): Promise<HTMLElement[]> {
    const panel = (...children: HTMLElement[]): HTMLElement => h("section", { class: "panel" }, ...children);
    return [
      panel(
        await settings((subject) => SETTINGS.includes(subject), true, this.onChange),
        field(say("page-language"), this.lang),
        h("div", { class: "ticks" }, this.realWordsLine, h("label", {}, this.coach, say("page-allow-coach"))),
      ),
      panel(
        h("h2", {}, say("page-one-word")),
        field(say("page-word"), this.word),
        h("p", { class: "small" }, say("page-several-words")),
        field(say("page-clue"), this.clue),
      ),
      panel(
        h("h2", {}, say("page-or-list")),
        field(say("page-paste"), this.pasted),
        chooser(say("page-choose-file"), say("page-kinds-of-list"), ([file]) => this.take(file)),
        this.fileLine,
      ),
      this.reading.element,
    ];
  }

  async save(): Promise<void> {
    const chosen = (await ask((engine) => engine.settings(true))).filter(({ subject }) => SETTINGS.includes(subject));
    const draft: Draft = {
      fields: this.fields.map(({ value }) => value),
      hasCoach: this.coach.checked,
      hasRealWords: this.realWords.checked,
      source: this.source,
      choices: this.reading.choices,
      settings: chosen.map(({ subject, chosen }) => [subject, chosen]),
    };
    await saveDraft("maker", draft);
  }

  /** English words have their dictionary without it. */
  private offerRealWords(): void {
    this.realWordsLine.hidden = !packs.some(({ code }) => code === this.lang.value && code !== "en");
  }

  private pastedLines(): string[] {
    return this.pasted.value.split("\n").filter((line) => line.trim());
  }

  private use(source: Source | undefined, isSameList: boolean): void {
    if (source !== this.source || !isSameList) this.reading.forget();
    const lines = new Set(this.pastedLines());
    const isEdited = isSameList || (source === "pasted" && this.lines.some((line) => lines.has(line)));
    // A title that was typed for another list would pass unseen into the next link.
    if (source !== this.source || !isEdited) this.title.value = "";
    [this.source, this.lines] = [source, this.pastedLines()];
    // The name of a file that is no longer read would seem to be that of the list.
    if (source !== "file" && this.file) this.keep(undefined);
    this.onChange();
  }

  /** A corrected file of the same name keeps its choices. One that cannot be read says so when it is read again. */
  private take(file: File | undefined): void {
    const isSame = file?.name === this.file?.name;
    this.keep(file);
    this.use(file ? "file" : "pasted", isSame);
  }

  private async keep(file: File | undefined): Promise<void> {
    this.showFile(file);
    const bytes = file && (await bytesOf(file).catch(() => undefined));
    if (file === this.file) await saveDraft("maker-file", { name: file?.name, type: file?.type, bytes });
  }

  private showFile(file: File | undefined): void {
    const remove = button({ class: "link-button" }, () => this.take(undefined), say("page-remove-file"));
    fill(this.fileLine, file && h("b", { dir: "auto" }, file.name), file && remove);
    this.file = file;
  }
}
