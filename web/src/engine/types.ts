// The JSON that the engine answers with. The Rust types of the same names say what each field means.

export type Mark = "right" | "elsewhere" | "absent";

export interface Tile {
  text: string;
  mark: Mark | null;
  is_gap: boolean;
}

export interface Row {
  tiles: Tile[];
  hint: string;
  spoken: string;
}

export interface PuzzleBoard {
  game: "puzzle";
  length: number;
  rows: Row[];
}

export interface WordGuessBoard {
  game: "word_guess";
  tiles: Tile[];
  balloons: boolean[];
  wrong_words: string[];
}

export interface Ending {
  won: boolean;
  result: string;
  word: string;
  meaning: string | null;
  afterword: string | null;
  is_of_run: boolean;
  next: string | null;
}

export interface View {
  heading: string[];
  status: string;
  invitation: string;
  known: string;
  board: PuzzleBoard | WordGuessBoard;
  limit: number | null;
  keys: Tile[][];
  clue: string | null;
  note: string | null;
  ending: Ending | null;
}

export interface Summary {
  text: string;
  has_missed: boolean;
}

export interface Scene {
  id: string;
  day: string | null;
  is_shared: boolean;
  view: View;
  notices: string;
  summary: Summary | null;
  introduction: string;
  dictionary_length: number | null;
}

export type Command = "clue" | "hint" | "give_up";

export type Answer =
  | { fate: "blank" | "help" | "leave" }
  | { fate: "played" | "refused" | "answered"; remark: string; announcement: string }
  | { fate: "coach"; task: Task }
  | { fate: "needs_words"; length: number };

export type Subject = "game" | "rules" | "length" | "level" | "topic" | "limit";

export interface Setting {
  subject: Subject;
  name: string;
  labels: string[];
  chosen: number;
  meaning: string;
}

export interface Shortcut {
  destination: "daily" | "resume" | "review" | "stats";
  name: string;
  state: string;
  meaning: string;
}

export interface Menu {
  settings: Setting[];
  shortcuts: Shortcut[];
  /** The first and the last day that have a puzzle. */
  days: [string, string];
}

export interface MarkExample {
  tile: Tile;
  hint: string;
  meaning: string;
}

export interface Help {
  game: string;
  lines: string[];
  examples: MarkExample[] | null;
}

export interface Section {
  title: string;
  figures: [figure: string, name: string][];
  bars: { label: string; count: number; share: number }[];
}

export interface Imported {
  summary: string;
  faults: string[];
}

export interface Shared {
  result: { squares: string; spoken: string } | null;
  code: string | null;
}

export interface Made {
  entries: [word: string, clue: string | null][];
  notes: string[];
  code: string | null;
  problem: string | null;
}

export interface Task {
  snapshot: string;
  length: number;
}

export interface ReviewRow {
  tiles: Tile[];
  before: number;
  after: number;
  share: number;
  best: string;
  cost: string;
  is_good: boolean;
  luck: string;
}

export interface Review {
  columns: string[];
  rows: ReviewRow[];
  summary: string;
}
