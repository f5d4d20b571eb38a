// The screen of a game: it passes lines to the engine, one at a time, and has what comes back drawn.

import type { App, GamePlace, Opener } from "../app";
import { confirmGivingUp } from "../dialogs/give-up";
import { showHelp } from "../dialogs/help";
import { showSummary } from "../dialogs/summary";
import { apology, button, withLanguage } from "../dom";
import { advise, prepareCoach, stopCoach } from "../engine/coach";
import { say } from "../engine/language";
import { ask, atOnce, type Step } from "../engine/steps";
import type { Answer, BoardsView, Scene, Task } from "../generated/wordnook_engine";
import { closeDialogs, isDialogOpen } from "../parts/dialog";
import { announce, waitFor, warn } from "../parts/messages";
import { type Bearing, offerNewDay } from "../parts/new-day";
import { noteNewScreen } from "../parts/taps";
import { askToKeepData } from "../storage/keeping";
import { Drawing } from "./drawing";
import { endingPanel } from "./ending";
import { type Draft, Entry } from "./entry";
import { Keyboard } from "./keyboard";
import { type Opening, openingOf, type State, stateOf } from "./state";

/** What was being typed in each game, or on each day, that was left. */
const drafts = new Map<string, Draft>();

function draftKey({ day, id, boards, words }: Scene): string {
  return day ? `${words} ${day}/${boards}` : id;
}

export class GameScreen {
  private readonly entry = new Entry(
    () => this.showDraft(),
    () => this.tell(this.invitation()),
    () => this.submit(),
  );
  private readonly keyboard = new Keyboard({
    type: (letter) => this.type(letter),
    erase: () => this.entry.erase(),
    enter: () => this.submit(),
  });
  private readonly coach = button({ class: "tool" }, () => this.askCoach(), say("page-coach"));
  private readonly drawing = new Drawing(
    this.entry,
    this.keyboard,
    [
      button({ class: "tool" }, () => this.move((engine) => engine.request("clue")), say("page-clue")),
      this.coach,
      button({ class: "tool" }, () => confirmGivingUp(() => this.giveUp()), say("page-give-up")),
      this.entry.deviceKeyboardButton(),
    ],
    (board) => this.chooseBoard(() => board),
  );
  readonly element = this.drawing.element;
  readonly title = this.drawing.title;
  /** Settles once every move so far is stored. The engine must not go on to another game before that. */
  moves: Promise<void> = Promise.resolve();
  private queue: Promise<void> = Promise.resolve();
  /** The lines that are being stored. The first stays on the board meanwhile. */
  private readonly unanswered: string[] = [];
  /** Counts what was said, so that a late answer of the coach is dropped. */
  private remarks = 0;

  constructor(
    private readonly app: App,
    private state: State,
    private readonly opener: Opener | undefined,
  ) {}

  /** What leaving this screen is called. */
  get wayOut(): string {
    return this.opener ? say("page-back") : say("page-menu");
  }

  begin(opening: Opening, draft?: Draft): void {
    const { view, introduction } = opening.scene;
    this.state = opening;
    this.entry.reset(view.board.game === "word_guess", drafts.get(draftKey(opening.scene)) ?? draft);
    this.drawing.showMarks(opening.marks);
    this.coach.hidden = !view.has_coach;
    this.show(opening, false);
    this.tell(view.ending ? "" : this.invitation(), introduction);
    if (view.ending) this.drawing.focusOutcome();
    else this.entry.focus();
  }

  onKey(event: KeyboardEvent): void {
    const isPlain = !event.altKey && !event.metaKey && !isDialogOpen();
    if (this.state.scene.boards > 1 && isPlain && /^Arrow(Left|Right)$/.test(event.key)) {
      event.preventDefault();
      this.chooseBoard(({ previous, next }) => (event.key === "ArrowLeft" ? previous : next));
    } else if (!this.isOver) this.entry.catchTyping(event);
  }

  /** A button that took the focus would also take the next Enter of a real keyboard. */
  onMouseDown(event: MouseEvent): void {
    if (this.isOver || !(event.target instanceof Element) || !event.target.closest("button:not(dialog *)")) return;
    event.preventDefault();
    this.entry.focus();
  }

  /** Takes up what another tab has played, and the time of day. What is being typed stays. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const state = await this.ask((engine) => {
        engine.catchUp();
        return stateOf(engine);
      });
      if (!state) return;
      const { view, introduction, id, day } = state.scene;
      if (id !== this.state.scene.id && !day) {
        // The other tab has come to another word of the run, which no open question was about.
        closeDialogs();
        return this.begin({ ...state, marks: [] });
      }
      const progress = ({ board, clue, ending }: Scene["view"]): string => JSON.stringify([board, clue, !ending]);
      if (progress(view) === progress(this.state.scene.view)) return this.showSurroundings(state);
      this.show(state, false);
      this.tell(view.ending ? "" : say("page-caught-up"), introduction);
      if (view.ending) this.drawing.holdOutcome();
    });
  }

  /** The code leaves the address with its game, or a reload would start that game again. */
  notePlace(): void {
    if (!this.isShown) return;
    const { id, bookmark, is_shared } = this.state.scene;
    const place: GamePlace = { screen: "game", id, bookmark, draft: this.entry.draft, opener: this.opener };
    history.replaceState(place, "", location.pathname + (is_shared ? location.hash : ""));
  }

  leave(): void {
    const { summary } = this.state.scene;
    const leave = (): unknown => (this.opener ? history.back() : this.app.go({ screen: "home" }));
    if (summary) showSummary(summary, () => this.playOn((engine) => engine.playMissed()), leave);
    else leave();
  }

  private get isShown(): boolean {
    return this.element.isConnected && !this.app.isLeaving;
  }

  private get isOver(): boolean {
    return this.state.scene.view.ending !== undefined;
  }

  private invitation(): string {
    const { board, invitation } = this.state.scene.view;
    if (board.game !== "word_guess") return invitation;
    if (this.entry.isSpelling) return say("page-spelling");
    return matchMedia("(pointer: coarse)").matches ? say("page-tap-a-letter") : say("page-click-a-letter");
  }

  private inTurn(act: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(act).catch((error: unknown) => this.tell(apology(error)));
    return this.queue;
  }

  /** It takes no step once the engine may have gone on to another game. */
  private async ask<Given>(step: Step<Given>): Promise<Given | undefined> {
    const given = await waitFor(ask((engine) => (this.isShown ? step(engine) : undefined)));
    return this.element.isConnected ? given : undefined;
  }

  private playOn(step: Step<void>): void {
    const { id } = this.state.scene;
    this.inTurn(async () => {
      const opening = id === this.state.scene.id && (await this.ask((engine) => openingOf(engine, step)));
      if (!opening) return;
      noteNewScreen();
      this.begin(opening);
    });
  }

  private chooseBoard(pick: (boards: BoardsView) => number): void {
    this.inTurn(async () => {
      const { board } = this.state.scene.view;
      if (board.game !== "boards") return;
      const state = await this.ask((engine) => {
        engine.chooseBoard(pick(board));
        return stateOf(engine);
      });
      if (!state) return;
      this.show(state, false);
      announce(board.boards[pick(board)]?.spoken);
    });
  }

  private type(letter: string): void {
    if (this.entry.isSpelling) {
      this.entry.spell(letter);
      return;
    }
    this.makeMove(async () => {
      const isUsed = this.state.scene.view.keys.flat().some(({ text, mark }) => text === letter && mark);
      // Typed again it would cost a turn, but a tap on a marked key is a slip of the finger.
      if (isUsed) this.tell(say("word-guess-repeated", { letter }));
      else await this.take((engine) => engine.submit(letter), "");
    });
  }

  private submit(): void {
    const line = this.entry.text;
    if (!line.trim() || !this.isShown) return;
    if (atOnce().asksCoach(line) && !this.coach.hidden) this.askCoach();
    else {
      this.unanswered.push(line);
      this.move((engine) => engine.submit(line), line);
    }
    this.entry.text = "";
  }

  private giveUp(): void {
    this.move((engine) => engine.request("give_up"));
  }

  private move(step: Step<Answer>, line = ""): void {
    this.makeMove(() => this.take(step, line));
  }

  private makeMove(act: () => Promise<void>): void {
    if (this.isShown) this.moves = this.inTurn(act);
  }

  private async take(step: Step<Answer>, line: string): Promise<void> {
    let taken: [Answer, State] | undefined;
    try {
      if (!this.isOver) taken = await waitFor(ask((engine) => [step(engine), stateOf(engine)]));
    } finally {
      if (line) this.unanswered.shift();
      if (taken) this.follow(...taken, line);
      else this.handBack(line);
    }
  }

  private follow(answer: Answer, state: State, line: string): void {
    const { ending, note } = state.scene.view;
    this.show(state, answer.fate === "played" || ending !== undefined);
    if (answer.fate === "help") showHelp(true);
    else if (answer.fate === "leave") this.leave();
    else if (answer.fate === "coach") this.hearCoach(answer.task);
    else if ("remark" in answer) this.tell(answer.remark || (note ?? ""), answer.announcement, line);
    if (answer.fate === "refused" || answer.fate === "overtaken") this.handBack(line);
    if (!ending) return;
    this.drawing.holdOutcome();
    askToKeepData();
  }

  /** A line that was not played stays for editing. */
  private handBack(line: string): void {
    if (!line || this.isOver) return;
    this.entry.text ||= line;
    this.drawing.board.shakeDraft();
  }

  /** The game counts as helped only once the coach is there to help. */
  private async askCoach(): Promise<void> {
    await this.queue;
    this.tell(say("coach-thinking"), "");
    const asked = this.remarks;
    try {
      const { length_for_coach, words } = this.state.scene;
      await prepareCoach({ length: length_for_coach, words });
      if (asked === this.remarks) this.move((engine) => engine.request("hint"));
    } catch (error) {
      if (asked === this.remarks) this.tell(apology(error));
    }
  }

  private async hearCoach(task: Task): Promise<void> {
    const asked = this.remarks;
    const advice = await advise(task).catch(apology);
    if (asked === this.remarks && this.element.isConnected) this.tell(advice);
  }

  private tell(shown: string, spoken = shown, guess = ""): void {
    this.remarks++;
    // A review goes on, whatever is said beneath it.
    if (!document.querySelector("dialog[open] .review")) stopCoach();
    this.drawing.showRemark(shown);
    const { lang, view } = this.state.scene;
    if (spoken) announce(...withLanguage(spoken, [guess, view.ending?.word ?? ""], lang));
  }

  private show(state: State, isNew: boolean): void {
    this.drawing.showScene(state.scene, isNew);
    this.showSurroundings(state);
    this.showDraft();
    this.notePlace();
  }

  /** What the time of day can change. */
  private showSurroundings(state: State): void {
    this.state = state;
    const { scene, today } = state;
    const actions = {
      wayOut: this.wayOut,
      leave: () => this.leave(),
      playOn: () => this.playOn((engine) => engine.nextRound()),
      playToday: () => this.app.play((engine) => engine.startTodayBesideGame(today?.boards ?? 1)),
    };
    warn(scene.notices);
    this.drawing.showOutcome(scene.view.ending && endingPanel(scene.view.ending, state, actions));
    offerNewDay(today, this.bearing(), actions.playToday);
  }

  private bearing(): Bearing {
    const { scene, today } = this.state;
    if (!scene.day) return "none";
    if (scene.day === today?.date || this.isOver) return "offers";
    return this.opener ? "none" : "mimics";
  }

  private showDraft(): void {
    drafts.set(draftKey(this.state.scene), this.entry.draft);
    this.keyboard.spells = this.entry.isSpelling;
    this.drawing.board.showDraft(atOnce().draft(this.unanswered[0] ?? this.entry.text));
  }
}
