/** `data` is any JSON: objects go by key, lists of objects by `id`, and a character inside as its game says. */
export type MergeKind = "character" | "rules" | "data";

/** One thing that both sides changed. Ours stands. */
export interface Clash {
  id: string;
  label: string;
  ours: string;
  theirs: string;
  /** Whether the merged text has both sides' words. */
  kept_both: boolean;
  /** For the engine, when it is handed back as `take`. */
  before: unknown;
  after: unknown;
}

export interface Merged {
  text: string;
  clashes: Clash[];
}
