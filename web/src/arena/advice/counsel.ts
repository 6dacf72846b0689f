import { trailing } from "../../editor/trailing";
import type { Arena, Counsel } from "../../engine/types";
import type { Session } from "../../store/session";

export const counselOf = trailing(
  (session: Session<Arena>): Counsel => session.ask("arena_advice").result ?? {},
);
