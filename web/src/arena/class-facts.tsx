import type { ArenaClass } from "../engine/types";

const listed = (names: string[]) => names.join(", ").toLowerCase() || "none";

export const ClassFacts = ({ abilities, health_die, weapons, armour, shields }: ArenaClass) => (
  <>
    {abilities && <span>{abilities}</span>}
    <span class="class-facts">
      <b>Health</b> <span>{health_die}-point die</span> <b>Weapons</b> <span>{listed(weapons)}</span>{" "}
      <b>Armour</b> <span>{listed(armour)}</span> <b>Shields</b> <span>{listed(shields)}</span>
    </span>
  </>
);
