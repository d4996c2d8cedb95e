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
}

export interface Rules {
  draw: number;
  passes: number | null;
  whole_piles: boolean;
  build_on_base: boolean;
}

export interface Settings {
  rules: Rules;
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
