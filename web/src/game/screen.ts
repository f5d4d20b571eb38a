// The screen of a game: it passes lines to the engine, and draws what comes back.

import type { App } from "../app";
import { showHelp } from "../dialogs/help";
import { showSummary } from "../dialogs/summary";
import { apology, button, fill, h } from "../dom";
import { advise } from "../engine/coach";
import { needWords, say } from "../engine/language";
import type { Answer, Command, Scene, Task, Tile } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";
import { announce, warn } from "../parts/messages";
import { draftRow, puzzleBoard, wordGuessBoard } from "./board";
import { endingPanel } from "./ending";
import { Entry } from "./entry";
import { keyboard } from "./keyboard";

export class GameScreen {
  private readonly heading = h("h1", { tabindex: -1 });
  private readonly status = h("p", { class: "status" });
  private readonly boardArea = h("section", { class: "board", tabindex: 0, "aria-label": say("page-board") });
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
    say("page-whole-word"),
  );
  private readonly tools = h(
    "div",
    { class: "tools" },
    button({ class: "tool" }, () => this.request("clue"), say("page-clue")),
    button({ class: "tool" }, () => this.request("hint"), say("page-coach")),
    this.wholeWord,
    button({ class: "tool" }, () => this.confirmGivingUp(), say("page-give-up")),
    this.entry.deviceKeyboardButton(),
  );
  readonly element = h(
    "div",
    { class: "game" },
    h("div", { class: "game-top" }, this.heading, this.status),
    this.boardArea,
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

  constructor(private readonly app: App) {
    this.scene = app.engine.scene();
    this.begin();
  }

  focus(): void {
    if (this.scene.view.ending) this.bottom.querySelector("button")?.focus({ preventScroll: true });
    else this.entry.focus();
    this.boardArea.scrollTop = this.boardArea.scrollHeight;
  }

  onKey(event: KeyboardEvent): void {
    if (!this.scene.view.ending) this.entry.catchTyping(event);
  }

  leave(): void {
    const leave = (): void => this.app.leaveGame();
    if (this.scene.summary) showSummary(this.scene.summary, () => this.playOn("playMissed"), leave);
    else leave();
  }

  private begin(): void {
    const { view, introduction, dictionary_length } = this.scene;
    // A failure shows when a guess needs the words.
    needWords(dictionary_length).catch(() => undefined);
    this.draw(false);
    this.setWholeWord(false);
    this.entry.text = "";
    this.tell(view.ending ? "" : view.invitation, introduction);
  }

  private playOn(step: "nextRound" | "playMissed"): void {
    this.app.engine[step]();
    this.scene = this.app.engine.scene();
    this.begin();
    this.focus();
  }

  private submit(): void {
    const line = this.entry.text;
    if (!line.trim()) return;
    this.entry.text = "";
    this.setWholeWord(false);
    this.play(line);
  }

  private play(line: string): void {
    this.follow(this.app.engine.submit(line), line);
  }

  private request(command: Command): void {
    this.follow(this.app.engine.request(command), "");
  }

  /** Guesses that wait for one dictionary are played in the order in which they came. */
  private async playWithWords(line: string, length: number): Promise<void> {
    const { id } = this.scene;
    try {
      await needWords(length);
      if (this.element.isConnected && id === this.scene.id && !this.scene.view.ending) this.play(line);
    } catch (error) {
      this.tell(apology(error));
      this.handBack(line);
    }
  }

  private follow(answer: Answer, line: string): void {
    if (answer.fate === "help") showHelp(this.app.engine, true);
    else if (answer.fate === "leave") this.leave();
    else if (answer.fate === "coach") this.askCoach(answer.task);
    else if (answer.fate === "needs_words") this.playWithWords(line, answer.length);
    else if ("remark" in answer) {
      this.refresh(answer.fate === "played");
      this.tell(answer.remark || (this.scene.view.note ?? ""), answer.announcement);
      if (answer.fate === "refused") this.handBack(line);
    }
  }

  /** A refused guess stays for editing. */
  private handBack(line: string): void {
    if (!this.entry.text) this.entry.text = line;
    this.boardArea.querySelector(".draft")?.classList.add("refused");
  }

  private async askCoach(task: Task): Promise<void> {
    this.refresh(false);
    this.tell(say("coach-thinking"), "");
    const asked = this.remarks;
    const advice = await advise(task).catch(apology);
    if (asked === this.remarks) this.tell(advice);
  }

  private confirmGivingUp(): void {
    const giveUp = (): void => {
      dialog.close();
      this.request("give_up");
    };
    const actions = [
      button({ class: "primary" }, giveUp, say("page-show-word")),
      button({ class: "plain" }, () => dialog.close(), say("page-play-on")),
    ];
    const dialog = openDialog(
      say("page-give-up-title"),
      h("p", {}, say("page-give-up-warning")),
      h("div", { class: "actions" }, ...actions),
    );
  }

  private setWholeWord(isWholeWord: boolean): void {
    this.isWholeWord = isWholeWord;
    this.wholeWord.setAttribute("aria-pressed", String(isWholeWord));
    this.entry.input.placeholder = isWholeWord ? say("page-spell-word") : say("page-letter-or-word");
  }

  private type(letter: string): void {
    const isLetterGuess = this.scene.view.board.game === "word_guess" && !this.isWholeWord && !this.entry.text;
    if (isLetterGuess) this.play(letter);
    else this.entry.text += letter;
  }

  private tell(shown: string, spoken = shown): void {
    this.remarks++;
    this.remark.textContent = shown;
    if (spoken) announce(spoken);
  }

  private refresh(isNew: boolean): void {
    const { board } = this.scene.view;
    this.scene = this.app.engine.scene();
    this.draw(isNew, board.game === "word_guess" ? board.tiles : undefined);
    if (this.scene.view.ending) this.focus();
  }

  private draw(isNew: boolean, before?: Tile[]): void {
    const { view, notices } = this.scene;
    const { board, ending, heading } = view;
    this.app.notePlace(this.scene);
    warn(notices);
    this.element.className = `game ${board.game} ${ending ? "over" : ""} ${isNew ? "turning" : ""}`;
    fill(this.heading, heading[0], h("span", {}, ...heading.slice(1).map((part) => ` · ${part}`)));
    this.status.textContent = view.status;
    this.clue.textContent = ending ? "" : (view.clue ?? "");
    this.wholeWord.hidden = board.game === "puzzle";
    fill(
      this.boardArea,
      board.game === "puzzle" ? puzzleBoard(board, view, isNew) : wordGuessBoard(board, view, before),
    );
    const keys = {
      type: (letter: string) => this.type(letter),
      erase: () => this.entry.erase(),
      enter: () => this.submit(),
    };
    const playOn = (): void => this.playOn("nextRound");
    fill(this.bottom, ending ? endingPanel(ending, this.app, playOn, () => this.leave()) : keyboard(view.keys, keys));
    this.drawDraft();
  }

  private drawDraft(): void {
    const { board } = this.scene.view;
    if (board.game !== "puzzle") return;
    const row = draftRow(this.app.engine.draft(this.entry.text), board.length);
    this.boardArea.querySelector(".draft")?.replaceWith(row);
    this.boardArea.scrollTop = this.boardArea.scrollHeight;
  }
}
