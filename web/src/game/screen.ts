// The screen of a game: it passes lines to the engine, and draws what comes back.

import type { App } from "../app";
import { showHelp } from "../dialogs/help";
import { showSummary } from "../dialogs/summary";
import { apology, button, fill, h } from "../dom";
import { consult } from "../engine/coach";
import { needWords } from "../engine/language";
import type { Answer, Scene, Task, Tile } from "../engine/types";
import { openDialog } from "../parts/dialog";
import { announce, warn } from "../parts/messages";
import { draftRow, puzzleBoard, wordGuessBoard } from "./board";
import { endingPanel } from "./ending";
import { Entry } from "./entry";
import { keyboard } from "./keyboard";

export class GameScreen {
  private readonly heading = h("h1", { tabindex: -1 });
  private readonly status = h("p", { class: "status" });
  private readonly board = h("section", { class: "board", tabindex: 0, "aria-label": "Board" });
  private readonly clue = h("p", { class: "clue", dir: "auto" });
  private readonly remark = h("p", { class: "remark" });
  private readonly bottom = h("div", { class: "bottom" });
  private readonly entry = new Entry(
    () => this.drawDraft(),
    () => this.submit(),
  );
  private readonly wholeWord = button(
    { class: "tool", "aria-pressed": "false" },
    () => this.setWholeWord(!this.isWholeWord),
    "Whole word",
  );
  private readonly tools = h(
    "div",
    { class: "tools" },
    button({ class: "tool" }, () => this.play("/clue"), "Clue"),
    button({ class: "tool" }, () => this.askCoach(), "Coach"),
    this.wholeWord,
    button({ class: "tool" }, () => this.confirmGivingUp(), "Give up"),
    this.entry.deviceKeyboardButton(),
  );
  readonly element = h(
    "div",
    { class: "game" },
    h("div", { class: "game-top" }, this.heading, this.status),
    this.board,
    this.clue,
    this.remark,
    this.entry.form,
    this.tools,
    this.bottom,
  );
  private scene: Scene;
  /** In Word Guess a key plays its letter at once, unless a word is being spelt. */
  private isWholeWord = false;
  /** Counts what was said, so that a late answer of the coach is dropped. */
  private remarks = 0;
  /** Lines wait their turn while the dictionary is being fetched. */
  private queue = Promise.resolve();

  constructor(private readonly app: App) {
    this.scene = JSON.parse(app.engine.scene());
    this.begin();
  }

  focus(): void {
    if (this.scene.view.ending) this.bottom.querySelector("button")?.focus({ preventScroll: true });
    else this.entry.focus();
    this.board.scrollTop = this.board.scrollHeight;
  }

  onKey(event: KeyboardEvent): void {
    if (!this.scene.view.ending) this.entry.catchTyping(event);
  }

  leave(): void {
    const home = (): void => this.app.go({ screen: "home" });
    if (this.scene.summary) showSummary(this.scene.summary, () => this.playOn("playMissed"), home);
    else home();
  }

  private begin(): void {
    const { view, dictionaryLength } = this.scene;
    // A failure shows when a guess needs the words.
    needWords(dictionaryLength).catch(() => undefined);
    this.draw(false);
    this.setWholeWord(false);
    this.entry.text = "";
    const clue = view.clue ? ` ${view.clue}` : "";
    this.say(
      view.ending ? "" : view.invitation,
      `${view.heading.join(", ")}. ${view.ending?.result ?? view.known}${clue}`,
    );
  }

  private playOn(step: "nextRound" | "playMissed"): void {
    this.app.engine[step]();
    this.scene = JSON.parse(this.app.engine.scene());
    this.begin();
    this.focus();
  }

  private submit(): void {
    const { engine } = this.app;
    const line = this.entry.text;
    const intent = engine.intent(line);
    if (!intent) return;
    this.entry.text = "";
    this.setWholeWord(false);
    if (intent === "help") showHelp(engine, true);
    else if (intent === "hint") this.askCoach();
    else if (intent === "quit") this.leave();
    else this.play(line, intent === "guess");
  }

  private play(line: string, isGuess = false): void {
    const { id, dictionaryLength } = this.scene;
    const apply = (): void => {
      if (!this.element.isConnected || id !== this.scene.id || this.scene.view.ending) return;
      const answer: Answer = JSON.parse(this.app.engine.apply(line));
      this.refresh(answer.wasPlayed);
      const { field, note } = this.scene.view;
      this.say(answer.remark || (note ?? ""), answer.announcement);
      if (isGuess && !answer.wasPlayed && field.game === "puzzle") this.handBack(line);
    };
    const fail = (error: unknown): void => {
      this.say(apology(error));
      this.handBack(line);
    };
    this.queue = this.queue
      .then(() => needWords(isGuess ? dictionaryLength : null))
      .then(apply)
      .catch(fail);
  }

  /** A refused guess stays for editing. */
  private handBack(line: string): void {
    if (!this.entry.text) this.entry.text = line;
    this.board.querySelector(".draft")?.classList.add("refused");
  }

  private async askCoach(): Promise<void> {
    const task: Task | { remark: string } = JSON.parse(this.app.engine.askForHint());
    this.refresh(false);
    if ("remark" in task) return this.say(task.remark);
    this.say(task.waiting, "");
    const asked = this.remarks;
    const advice = await consult<string>(task).catch(apology);
    if (asked === this.remarks) this.say(advice);
  }

  private confirmGivingUp(): void {
    const giveUp = (): void => {
      dialog.close();
      this.play("/giveup");
    };
    const actions = [
      button({ class: "primary" }, giveUp, "Show the word"),
      button({ class: "plain" }, () => dialog.close(), "Play on"),
    ];
    const dialog = openDialog(
      "Give up?",
      h("p", {}, "The game counts as a loss."),
      h("div", { class: "actions" }, ...actions),
    );
  }

  private setWholeWord(isWholeWord: boolean): void {
    this.isWholeWord = isWholeWord;
    this.wholeWord.setAttribute("aria-pressed", String(isWholeWord));
    this.entry.input.placeholder = isWholeWord ? "Spell the word, then Enter" : "A letter or the word";
  }

  private type(letter: string): void {
    const isLetterGuess = this.scene.view.field.game === "word_guess" && !this.isWholeWord && !this.entry.text;
    if (isLetterGuess) this.play(letter, true);
    else this.entry.text += letter;
  }

  private say(shown: string, spoken = shown): void {
    this.remarks++;
    this.remark.textContent = shown;
    if (spoken) announce(spoken);
  }

  private refresh(isNew: boolean): void {
    const { field } = this.scene.view;
    this.scene = JSON.parse(this.app.engine.scene());
    this.draw(isNew, field.game === "word_guess" ? field.tiles : undefined);
    if (this.scene.view.ending) this.focus();
  }

  private draw(isNew: boolean, before?: Tile[]): void {
    const { view, notices } = this.scene;
    const { field, ending, heading } = view;
    this.app.notePlace(this.scene);
    warn(notices);
    this.element.className = `game ${field.game} ${ending ? "over" : ""} ${isNew ? "turning" : ""}`;
    fill(this.heading, heading[0], h("span", {}, ...heading.slice(1).map((part) => ` · ${part}`)));
    this.status.textContent = view.status;
    this.clue.textContent = ending ? null : view.clue;
    this.wholeWord.hidden = field.game === "puzzle";
    fill(this.board, field.game === "puzzle" ? puzzleBoard(field, view, isNew) : wordGuessBoard(field, view, before));
    const keys = {
      type: (letter: string) => this.type(letter),
      erase: () => this.entry.erase(),
      enter: () => this.submit(),
    };
    const playOn = (): void => this.playOn("nextRound");
    fill(
      this.bottom,
      ending ? endingPanel(ending, this.app.engine, playOn, () => this.leave()) : keyboard(view.keys, keys),
    );
    this.drawDraft();
  }

  private drawDraft(): void {
    const { field } = this.scene.view;
    if (field.game !== "puzzle") return;
    const row = draftRow(JSON.parse(this.app.engine.draft(this.entry.text)), field.length);
    this.board.querySelector(".draft")?.replaceWith(row);
    this.board.scrollTop = this.board.scrollHeight;
  }
}
