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
  counts: boolean;
  practice: boolean;
  won: boolean;
  can_undo: boolean;
  can_redo: boolean;
  records: string[];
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
  dailies_won: string[];
}

export interface Statistics {
  rule_sets: { name: string; rules: Rules; chosen: boolean }[];
  figures: [name: string, value: string][];
  pending: boolean;
  bands: [cards: string, games: number][];
  curve: [games: number, balance: number][];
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
  log?: Records;
  aside?: { store: "state" | "log"; key: IDBValidKey }[];
}

export type Intent =
  | { type: "open"; records: Records }
  | { type: "link"; fragment: string; confirmed?: boolean }
  | { type: "new"; rules: Rules; typed: string }
  | { type: "deal"; rules: Rules; daily: string | null }
  | { type: "outlook" | "hint" | "finish" | "verdict" | "step" | "stop" | "watch" }
  | { type: "review"; record: unknown }
  | { type: "replay"; record: unknown; confirmed?: boolean }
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
  | { type: "recent" | "count"; entries: Entry[] }
  | { type: "recount" | "counted" | "total" | "export" }
  | { type: "import"; file: unknown }
  | { type: "merge"; results: unknown[] };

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
  lookup?: string;
  newer?: boolean;
  recount?: boolean;
  statistics?: Statistics;
  recent?: RecentGame[];
  stale?: boolean;
  more?: boolean;
  export?: object;
  keep?: (string | null)[];
  imported?: string;
}
