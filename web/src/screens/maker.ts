// "Make a puzzle": a word or a list goes in, and what its players will see comes back, a tap away from its link.

import type { App } from "../app";
import { doubt, entriesOf, leftOut, showHandOut, showParts } from "../dialogs/hand-out";
import { apology, button, field, fill, h } from "../dom";
import { readList } from "../engine/files";
import { say } from "../engine/language";
import { ask, type Step } from "../engine/steps";
import type { HandOut } from "../generated/wordnook_engine";
import type { ReadList } from "../generated/wordnook_web_reader";
import { isDialogOpen } from "../parts/dialog";
import { MakerForm } from "../parts/maker-form";
import { announce, apologise, problemLine, waitFor, warn } from "../parts/messages";
import { page } from "../parts/page";
import type { Attempt } from "../parts/reading";

class Maker {
  private readonly top = h("div", { class: "lines" });
  private readonly rest = h("div", { class: "lines" });
  private readonly titleField: HTMLElement;
  readonly result: HTMLElement;
  readonly bar = h("div", { class: "bar-below", hidden: true });
  /** Reading takes time, so only the latest change may make the puzzle. */
  private attempts = 0;

  constructor(
    private readonly app: App,
    private readonly form: MakerForm,
  ) {
    // It stays in its place, so that typing in it goes on while all around it is drawn anew.
    this.titleField = field(say("page-title"), form.title);
    this.result = h("section", { class: "panel", hidden: true }, this.top, this.titleField, this.rest);
  }

  async update(): Promise<void> {
    const [attempt, { form }] = [++this.attempts, this];
    const isLatest = (): boolean => attempt === this.attempts;
    try {
      const source = form.list;
      const read = source ? await waitFor(form.reading.read(source, form.lang.value)) : undefined;
      if (!isLatest()) return;
      form.reading.show(read);
      await form.save();
      if (read && !read.list) throw read.problem;
      const make = read?.list
        ? this.ofList(read.list, read.choices.sections.length > 0)
        : form.hasWord && this.ofWord();
      const made = make && (await ask((engine) => isLatest() && make(engine)));
      if (!isLatest()) return;
      this.result.hidden = this.bar.hidden = !made;
      if (made) this.show(made, make, read);
    } catch (error) {
      if (!isLatest()) return;
      [this.result.hidden, this.bar.hidden] = [true, false];
      fill(this.bar, problemLine(apology(error)));
      announce(apology(error));
    }
  }

  private ofWord(): Step<HandOut> {
    const { word, clue, lang, coach, realWords } = this.form;
    return (engine) => engine.makeFromWord(word.value, clue.value, lang.value, coach.checked, realWords.checked);
  }

  /** A title that was typed is joined to that of a part, so that no two weeks have the same. */
  private ofList(list: ReadList, isPart: boolean): Step<HandOut> {
    const { title, lang, coach, realWords } = this.form;
    const [typed, usual] = [title.value.trim(), this.usualTitle(list)];
    const isJoined = isPart && typed && !typed.includes(usual);
    const name = isJoined ? say("page-title-of-part", { title: typed, part: usual }) : typed || usual;
    return (engine) => engine.makeFromList(list.lines, name, lang.value, coach.checked, realWords.checked);
  }

  private usualTitle({ title }: ReadList): string {
    const source = this.form.list;
    return title ?? (source instanceof File ? source.name.replace(/\.[^.]*$/, "") : "");
  }

  private show(made: HandOut, make: Step<HandOut>, read: Attempt | undefined): void {
    const { list } = read ?? {};
    const warnings = list?.warnings ?? [];
    const keep = (): Promise<[HandOut, string | undefined]> => ask((engine) => [make(engine), engine.keepMade()]);
    const handOut = (): Promise<void> => keep().then(([kept]) => showHandOut(kept, warnings), apologise);
    const practise = (): Promise<void> =>
      keep().then(([, key = ""]) => this.app.go({ screen: "list", key }), apologise);
    const play = async (): Promise<void> => {
      await this.app.play((engine) => {
        make(engine);
        engine.startMade();
      }, "maker");
      warn(warnings.join(" "));
    };
    const parts = list && read?.choices.sections.length === 0 ? list.parts : [];
    this.titleField.hidden = !list;
    this.form.title.placeholder = list ? this.usualTitle(list) : "";
    fill(
      this.top,
      h("h2", {}, say("page-what-players-see")),
      ...warnings.map(doubt),
      leftOut(made),
      made.problem && doubt(apology(made.problem)),
    );
    fill(
      this.rest,
      h(
        "div",
        { class: "actions" },
        button({ class: "plain" }, play, say("page-play-here")),
        made.can_be_practised && made.code && button({ class: "plain" }, practise, say("page-practise")),
      ),
      ...(list?.notes ?? []).map((note) => h("p", { class: "small" }, note)),
      entriesOf(made),
    );
    const eachPart = read && parts.length > 1 && (() => this.handOutParts(read, parts));
    const links = h("div", { class: "actions" });
    fill(this.bar, h("p", {}, say("list-size", { count: made.words })), links);
    fill(
      links,
      eachPart && button({ class: "plain" }, eachPart, say("page-link-each")),
      made.code
        ? button({ class: "primary" }, handOut, say("page-get-link"))
        : made.can_be_practised && button({ class: "primary" }, practise, say("page-practise")),
    );
    announce([made.about, ...warnings].join(". "));
  }

  private async handOutParts({ source, choices, list }: Attempt, names: string[]): Promise<void> {
    const make = async (name: string): Promise<HandOut> => {
      const part = await readList(source, { ...choices, lang: this.form.lang.value, sections: [name] });
      const made = this.ofList(part, true);
      return ask((engine) => [made(engine), engine.keepMade()] as const).then(([made]) => made);
    };
    const parts: Parameters<typeof showParts>[0] = [];
    // The menu shows the newest list first, which should be the first week.
    for (const name of [...names].reverse()) parts.unshift([name, await waitFor(make(name)).catch(apology)]);
    if (this.bar.isConnected && !isDialogOpen()) showParts(parts, list?.warnings ?? []);
  }
}

export async function maker(app: App): Promise<HTMLElement> {
  const form: MakerForm = await MakerForm.open(() => screen.update());
  const screen: Maker = new Maker(app, form);
  const panels = await form.panels();
  await screen.update();
  return page("maker", say("page-maker"), ...panels, screen.result, screen.bar);
}
