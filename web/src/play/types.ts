import type { Session } from "../store/session";
import type { Swords } from "../engine/types";

export type {
  ArmourValues,
  BodySide,
  Entry,
  Harm,
  Hit,
  Manoeuvre,
  Offer,
  Roll,
  Spot,
  Stack,
  Swords,
  Wound,
} from "../engine/types";

export interface PlayProps {
  session: Session<Swords>;
}

/** Any session of a Song of Swords character can be played. */
export const played = (session: Session) => session as Session<Swords>;
