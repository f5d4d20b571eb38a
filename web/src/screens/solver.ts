// A puzzle that is played anywhere: its guesses are typed, and their tiles coloured by tapping.

import { openReview } from "../dialogs/review";
import { apology, button, field, fill, h } from "../dom";
import { solve, stopCoach } from "../engine/coach";
import { say } from "../engine/language";
import type { ColouredRow, Colouring, Mark } from "../generated/wordnook_web_coach";
import { icon } from "../parts/icons";
import { problemLine } from "../parts/messages";
import { page } from "../parts/page";
import { loadDraft, saveDraft } from "../storage/drafts";

const NEXT_MARK: Record<Mark, Mark> = { absent: "elsewhere", elsewhere: "right", right: "absent" };
const MAX_LETTERS = 12;

/** Taps come in runs, and only what the last one leaves is worth an answer. */
const PAUSE_MS = 300;

function lettersOf(word: string): string[] {
  return word.match(/\p{L}\p{M}*/gu) ?? [];
}

function capital(letter: string): string {
  return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
}

function nameOf(mark: Mark, letter: string, place: number): string {
  if (mark === "right") return say("page-tile-right", { place, letter });
  return mark === "absent" ? say("page-tile-absent", { place, letter }) : say("page-tile-elsewhere", { place, letter });
}

class Solver {
  private readonly introduction = h("p", {}, say("page-solver-introduction"));
  private readonly board = h("ol", { class: "coloured" });
  private readonly advice = h("p", { class: "small" }, say("page-tap-to-colour"));
  private readonly word = h("input", {
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  private readonly problem = problemLine("", "alert");
  private readonly hard = h("input", { type: "checkbox" });
  private readonly words = h("div", { class: "fitting", role: "status" });
  private readonly best = h("div", { class: "best", role: "status" });
  private readonly form = h(
    "form",
    {},
    field(say("page-next-guess"), this.word),
    h("button", { class: "plain" }, say("page-add-guess")),
  );
  private readonly askBest = button({ class: "primary" }, () => this.findBest(), say("page-best-guess"));
  private readonly actions = h(
    "div",
    { class: "actions" },
    this.askBest,
    button({ class: "plain" }, () => this.review(), say("menu-review")),
  );
  private readonly clear = button({ class: "link-button" }, () => this.keep([]), say("page-start-again"));
  readonly element = page(
    "solver",
    say("page-solver"),
    this.introduction,
    h("section", { class: "panel" }, this.board, this.advice, this.form, this.problem),
    this.actions,
    this.best,
    this.words,
    h("div", { class: "ticks" }, h("label", {}, this.hard, say("page-hard-mode"))),
    this.clear,
  );
  /** Counts the changes, so that an answer about an earlier board is dropped. */
  private changes = 0;

  constructor(
    private rows: ColouredRow[],
    isHard: boolean,
  ) {
    this.hard.checked = isHard;
    this.hard.addEventListener("change", () => this.update());
    this.word.addEventListener("input", () => fill(this.problem));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.add();
    });
    this.keep(rows);
  }

  private get colouring(): Colouring {
    return { rows: this.rows, is_hard: this.hard.checked };
  }

  private add(): void {
    const word = this.word.value.trim().normalize().toLowerCase();
    const letters = lettersOf(word);
    const length = this.rows[0]?.marks.length ?? letters.length;
    if (letters.join("") !== word) fill(this.problem, say("refused-non-letter"));
    else if (!word) this.word.focus();
    else if (letters.length !== length) fill(this.problem, say("page-guess-length", { length }));
    else if (length > MAX_LETTERS) fill(this.problem, say("page-guess-too-long", { most: MAX_LETTERS }));
    else {
      this.word.value = "";
      this.keep([...this.rows, { word, marks: letters.map((letter, place) => this.knownMark(letter, place)) }]);
      // A phone's keyboard would cover the tiles that are to be tapped next.
      if (matchMedia("(pointer: coarse)").matches) this.word.blur();
    }
  }

  /** A letter that was right in this place is right again. */
  private knownMark(letter: string, place: number): Mark {
    const isRight = ({ word, marks }: ColouredRow): boolean =>
      marks[place] === "right" && lettersOf(word)[place] === letter;
    return this.rows.some(isRight) ? "right" : "absent";
  }

  private keep(rows: ColouredRow[]): void {
    const [losesFocus, isAdded] = [rows.length < this.rows.length, rows.length > Math.max(1, this.rows.length)];
    this.rows = rows;
    fill(this.board, ...rows.map((row) => this.drawRow(row)));
    fill(this.problem);
    this.update(isAdded);
    if (losesFocus) this.element.querySelector("h1")?.focus({ preventScroll: true });
  }

  private drawRow(row: ColouredRow): HTMLElement {
    const tile = (letter: string, place: number): HTMLElement => {
      const show = (mark: Mark): void => {
        row.marks[place] = mark;
        element.className = `tile ${mark}`;
        element.setAttribute("aria-label", nameOf(mark, letter, place + 1));
      };
      const turn = (): void => {
        show(NEXT_MARK[row.marks[place] ?? "absent"]);
        this.update();
      };
      const element = button({ "data-repeats": true }, turn, capital(letter));
      show(row.marks[place] ?? "absent");
      return element;
    };
    const remove = (): void => this.keep(this.rows.filter((other) => other !== row));
    return h(
      "li",
      {},
      h(
        "div",
        { class: "tiles", role: "group", "aria-label": row.word, "--across": row.marks.length },
        ...lettersOf(row.word).map(tile),
      ),
      button({ class: "icon", "aria-label": say("page-remove-guess", { word: row.word }) }, remove, icon("close")),
    );
  }

  /** A row that is yet to be coloured may contradict the others, which is no fault so far. */
  private update(isUncoloured = false): void {
    const change = ++this.changes;
    const isEmpty = this.rows.length === 0;
    const isSolved = this.rows.at(-1)?.marks.every((mark) => mark === "right") ?? false;
    stopCoach();
    saveDraft("solver", this.colouring);
    this.clear.hidden = this.advice.hidden = this.actions.hidden = this.board.hidden = isEmpty;
    this.introduction.hidden = !isEmpty;
    this.askBest.hidden = this.form.hidden = isSolved;
    fill(this.best);
    if (isEmpty) fill(this.words);
    else
      setTimeout(
        () =>
          change === this.changes &&
          this.element.isConnected &&
          this.tell(
            this.words,
            solve("wordsLeft", this.colouring).catch((error) => (isUncoloured ? "" : Promise.reject(error))),
          ),
        PAUSE_MS,
      );
  }

  private async findBest(): Promise<void> {
    fill(this.best, say("coach-thinking"));
    await this.tell(this.best, solve("bestGuess", this.colouring));
    if (this.best.textContent === this.words.textContent) fill(this.words);
    this.best.scrollIntoView({ block: "nearest" });
  }

  private review(): void {
    fill(this.best);
    openReview(() => solve("reviewColouring", this.colouring));
  }

  private async tell(place: HTMLElement, answer: Promise<string>): Promise<void> {
    const change = this.changes;
    const [sentences, isProblem] = await answer.then(
      (found) => [found, false] as const,
      (error) => [apology(error), true] as const,
    );
    if (change !== this.changes) return;
    place.classList.toggle("problem", isProblem);
    fill(place, ...sentences.split("\n").map((line, index) => h("p", { class: index > 0 && "small" }, line)));
  }
}

export async function solver(): Promise<HTMLElement> {
  const { rows = [], is_hard = false } = await loadDraft<Colouring>("solver");
  return new Solver(rows, is_hard).element;
}
