// What crosses between the page and `canfield.app`, as JSON.

export type Card = string;
export type Place =
  "stock" | "waste" | "reserve" | `pile-${1 | 2 | 3 | 4}` | `foundation-${"C" | "D" | "H" | "S"}`;

/** A stack, bottom to top. A slot names one piece of cardboard; `faces` are the last slots' cards. */
export interface Stack {
  slots: number[];
  faces: Card[];
  label: string;
}

export interface View {
  deal: number;
  title: string;
  rules: string;
  link: string;
  base: string;
  base_name: string;
  fan: number;
  places: Record<Place, Stack>;
  /** For each card that can move, the move that takes it to each place. */
  targets: Record<Card, Partial<Record<Place, string>>>;
  can_draw: boolean;
  passes: string;
  score: number;
  moves: number;
  elapsed: number;
  in_progress: boolean;
  timed: boolean;
  practice: boolean;
  won: boolean;
  can_undo: boolean;
  can_redo: boolean;
  records: string[];
  /** How many unfinished games are off the table. */
  waiting: number;
  /** Set while the table shows something other than play. */
  scene?: "finishing" | "review";
  has_win?: boolean;
}

export interface Mark {
  kind: "hint" | "keeps" | "loses";
  card: Card | null;
  place: Place;
}

export interface Advice {
  text: string;
  marks: Mark[];
  leads_on?: boolean;
}

export interface Outlook {
  can_finish: boolean;
  dead_end: boolean;
}

export type Topic = "outlook" | "hint" | "finish" | "verdict" | "review" | "deal";

/** The rest of a question, and all of its answer, pass between the two Pythons unread. */
export interface Question {
  topic: Topic;
  id: number;
  deep: boolean;
}

/** One with no field set only says that the worker is alive. */
export interface WorkerMessage {
  ready?: boolean;
  answer?: object;
  failed?: string;
}

export interface Rules {
  draw: number;
  passes: number | null;
  whole_piles: boolean;
  build_on_base: boolean;
}

export interface Settings {
  rules: Rules;
  winnable: boolean;
  theme: "system" | "light" | "dark";
  left_handed: boolean;
  four_colours: boolean;
  sounds: boolean;
  hide_figures: boolean;
  shortcuts: boolean;
}

export interface Statistics {
  rule_sets: { name: string; rules: Rules; chosen: boolean }[];
  figures: [name: string, value: string][];
  pending: boolean;
  bands: [cards: string, games: number][];
  curve: [games: number, balance: number][];
  curve_text: string;
  recent: string[];
}

export interface RecentGame {
  key: string;
  title: string;
  ended: number;
  won: boolean;
  outcome: string;
  detail: string;
}

export type Records = Record<string, unknown>;
export type Entry = [key: IDBValidKey, record: unknown];

/** Changes to store together or not at all. */
export interface Write {
  state?: Records;
  /** Each is stored only where the log has no result. */
  log?: Records;
  amended?: Records;
  aside?: { store: "state" | "log"; key: IDBValidKey; id?: string }[];
}

/** With no file, the log is only counted. */
export interface LogJob {
  file?: File;
}

export interface Imported {
  news: string;
  choose: boolean;
  rules: Rules | null;
}

export interface LogOutcome {
  tally: unknown;
  imported?: Imported;
  notice?: string;
}

/** A reply of `canfield.app.log_worker`. */
export interface LogStep {
  error?: string;
  write?: Write;
  wants?: "log" | "file" | "total";
  outcome?: LogOutcome;
}

export interface LogMessage {
  progress?: number;
  outcome?: LogOutcome;
  failed?: string;
}

export type Intent =
  | { type: "open"; records: Records; unmerged?: Write[]; logged?: Records }
  | { type: "keys"; unmerged: Write[] }
  | { type: "link"; fragment: string; size: number; confirmed?: boolean }
  | { type: "preview"; rules: Rules; typed: string; daily: boolean; today: string }
  | { type: "leaving" | "unfinished" | "undo_card_move" }
  | { type: "switch"; id: number }
  | { type: "misdrop"; card: Card; place: Place }
  | { type: "new"; rules: Rules; typed: string }
  | { type: "deal"; rules: Rules; daily: string | null }
  | { type: "outlook" | "hint" | "finish" | "verdict" | "step" | "stop" | "watch" }
  | { type: "review"; key?: string; record?: unknown }
  | { type: "replay"; key: string; record: unknown; confirmed?: boolean }
  | { type: "play_on"; confirmed?: boolean }
  | { type: "answer"; topic: Topic; id: number; answer?: object }
  | { type: "never_mind"; topic: Topic }
  | { type: "logged"; key: string }
  | { type: "move"; move: string }
  | { type: "tap"; card: Card }
  | { type: "activate"; place: Place }
  | { type: "settings"; changes: Partial<Settings> }
  | { type: "draw" | "undo" | "redo" | "restart" | "pause" | "foundations" }
  | { type: "statistics"; rules?: Rules; logged: number | null }
  | { type: "recent"; entries: Entry[] }
  | { type: "counted"; tally: unknown }
  | { type: "export"; logged: number | null; today: string };

export interface Reply {
  view?: View;
  settings?: Settings;
  write?: Write;
  error?: string;
  notice?: string;
  say?: string;
  shake?: Card | null;
  choices?: { move: string; label: string }[];
  offer?: string;
  question?: Question;
  advice?: Advice;
  outlook?: Outlook;
  verdict?: { text: string; lost: boolean };
  step_in?: number;
  dealt?: boolean;
  lookup?: string[];
  keys?: string[];
  /** Set by a merge: whether there is now a game to choose. */
  choose?: boolean;
  refusal?: string;
  cost?: string;
  preview?: { note: string; daily_won: boolean };
  unfinished?: { id: number; title: string; detail: string; on_table: boolean }[];
  newer?: boolean;
  recount?: boolean;
  statistics?: Statistics;
  recent?: RecentGame[];
  stale?: boolean;
  export?: { head: object; name: string; news: string };
}
