import type { ArmourValues, BodySide, Entry, Standing } from "../engine/types";
import type { Session } from "../store/session";
import type { Swords } from "../swords/types";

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
  Wound,
} from "../engine/types";

export interface Played {
  file: Swords["file"] & { history?: Entry[]; condition?: { wounds?: object[] } };
  details: Swords["details"];
  sheet: Swords["sheet"] & {
    condition: Standing;
    arc: Record<"total" | "spent" | "left", number>;
    purse: { text: string };
    sums: Record<string, string | undefined>;
    conditions: Record<string, string[] | undefined>;
  };
}

export interface PlayProps {
  session: Session<Played>;
}

/** Any session of a Song of Swords character can be played. */
export const played = (session: Session) => session as unknown as Session<Played>;

export const unplayed = (session: Session<Played>) => session as unknown as Session<Swords>;
