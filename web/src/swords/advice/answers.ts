// The engine's advice on a character, against the chosen foe.
import { trailing } from "../../editor/trailing";
import type { ProspectGroup } from "../../engine/types";
import { nameOr } from "../../lib/words";
import type { Session } from "../../store/session";
import type { Swords } from "../types";
import { against } from "./foe";

const advice = <T>(work: (session: Session<Swords>) => T) => trailing(work, against);

export const typicalMatchups = trailing(
  (session: Session<Swords>) => session.ask("matchups", {}).result?.matchups ?? [],
);

export const chosenMatchup = advice((session) => session.ask("matchups", against()));

/** "a typical soldier", or a name. */
export function foeName(session: Session<Swords>): string {
  // Where the rules allow no such foe, the engine answers for all, and advises against the last.
  const foe = chosenMatchup(session).result?.matchups.at(-1);
  return foe?.role ? `a typical ${foe.name.toLowerCase()}` : nameOr(foe?.name ?? "");
}

/** The greatest gain first. */
export const wares = advice((session) => session.ask("wares", against()).result ?? []);

export const wareOf = (session: Session<Swords>, id: string) => wares(session).find((ware) => ware.id === id);

const groups: ProspectGroup[] = ["attributes", "boons", "banes", "talents", "school_level"];

const prospects = (in_play: boolean) =>
  new Map(
    groups.map((group) => [
      group as string,
      advice((session) => session.ask("prospects", { group, in_play, ...against() }).result),
    ]),
  );
const [atCreation, inPlay] = [prospects(false), prospects(true)];

/** What one more of a field would do, if the engine has figures for it. */
export const prospectOf = (session: Session<Swords>, field: string, played = false) =>
  (played ? inPlay : atCreation).get(field.split(".")[0] ?? "")?.(session)?.[field];
