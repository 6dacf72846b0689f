// The types that the app casts the engine's replies to. types.test.mjs holds real replies against them.
import type * as arena from "../../web/src/arena/types";
import type { Failure, View } from "../../web/src/engine/types";
import type { Tables } from "../../web/src/swords/tables";
import type { RulesUsed, Swords } from "../../web/src/swords/types";

export type SwordsView = View<Swords> & { form: { rules: RulesUsed } };
export type SwordsTables = Tables;
export type ArenaView = View<arena.Arena>;
export type ArenaTables = arena.Tables;
export type Refused = Failure;
