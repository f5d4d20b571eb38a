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

export interface PuzzleField {
  game: "puzzle";
  length: number;
  rows: Row[];
}

export interface WordGuessField {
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
  field: PuzzleField | WordGuessField;
  limit: number | null;
  keys: Tile[][];
  clue: string | null;
  note: string | null;
  ending: Ending | null;
}

export interface Summary {
  text: string;
  hasMissed: boolean;
}

export interface Scene {
  id: string;
  day: string | null;
  isShared: boolean;
  view: View;
  notices: string;
  summary: Summary | null;
  dictionaryLength: number | null;
}

export interface Answer {
  remark: string;
  announcement: string;
  wasPlayed: boolean;
}

export interface Setting {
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

export interface Help {
  game: string;
  lines: string[];
  hasMarks: boolean;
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
  grid: { squares: string; spoken: string } | null;
  code: string | null;
}

export interface Made {
  entries: [word: string, clue: string | null][];
  notes: string[];
  code: string | null;
  problem: string | null;
}

export interface Task {
  kind: "count" | "guess" | "review";
  snapshot: string;
  waiting: string;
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
