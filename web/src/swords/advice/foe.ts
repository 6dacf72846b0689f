// Whom all the advice is measured against. It is no part of any character.
import { signal } from "@preact/signals";
import type { Against } from "../../engine/types";
import { slot } from "../../extensions";
import { steady } from "../../lib/steady";
import { nameOr } from "../../lib/words";
import { characters } from "../../store/characters";

const usual = "soldier";

/** A typical foe's role, or the id of one of `ownFoes`. */
export const chosenFoe = signal(usual);

/** The user's characters and NPCs. Their ids have a colon, and so are never a role's. */
export const ownFoes = () => [
  ...characters
    .all()
    .filter(({ about }) => about.card.game === "swords")
    .map(({ id, text, about }) => ({ id: `character:${id}`, name: nameOr(about.card.name), text })),
  ...slot("foes")
    .flatMap((list) => list())
    .map((npc) => ({ ...npc, id: `npc:${npc.id}` })),
];

/** The chosen foe as the engine takes it. One that has since been deleted gives way to the usual one. */
const chosen = steady((): Against => {
  const id = chosenFoe.value;
  if (!id.includes(":")) return { role: id };
  const own = ownFoes().find((foe) => foe.id === id);
  return own ? { against: own.text } : { role: usual };
});

export const against = () => chosen.value;
