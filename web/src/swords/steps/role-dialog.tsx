import { useState } from "preact/hooks";
import { ask } from "../../engine/engine";
import { reasonOf } from "../../engine/reason";
import type { Reply } from "../../engine/types";
import { navigate, route } from "../../lib/router";
import type { Session } from "../../store/session";
import { parsed } from "../../store/document";
import { newId } from "../../store/ids";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { type Row, tableOf } from "../tables";
import type { StepProps, Swords } from "../types";

/** A whole character of the role, with the player's name, story and rules. A blank `race` leaves it to the role. */
function cast(
  session: Session<Swords>,
  role: string,
  power_level: string,
  race: string,
): Reply<{ text: string }> {
  const { rules } = session;
  const { name, biography, arcs, rule_notes, rules: own } = session.view.character;
  // With its id it is still the character that a game master or another device knows.
  const { id } = parsed(session.view.text);
  const blank = { game: "swords", id, name, rules: own, power_level, biography, arcs, rule_notes };
  const edits = race ? [{ field: "race", value: race }] : [];
  const begun = ask("edit", { character: blank, rules, plan: true, edits });
  return begun.error ? begun : ask("finish", { character: begun.result.text, rules, role, seed: newId() });
}

function Roles({ session }: StepProps) {
  const roles = tableOf(session, "roles");
  const races = tableOf(session, "races");
  const power_levels = tableOf(session, "power_levels");
  const levels = session.choice("power_level");
  const begun = session.choice("race")?.value;
  const [level, setLevel] = useState(String(levels?.value));
  const [race, setRace] = useState(typeof begun === "string" ? begun : "");
  const [problem, setProblem] = useState("");
  const start = ({ id, name }: Row) => {
    const { result, error } = cast(session, id, level, race);
    if (error) {
      setProblem(reasonOf(error));
      return;
    }
    session.replace(result.text, {});
    navigate(`#/${route.value.slice(0, 2).join("/")}/sheet`);
    toast(`Here is your ${name.toLowerCase()}. Change anything in the steps, or press Undo.`);
  };
  return (
    <>
      <div class="filters">
        <Select
          label="Power level"
          value={level}
          options={power_levels.filter(({ id }) => levels?.options[id]?.enabled)}
          onChange={setLevel}
        />
        <Select label="Race" value={race} options={[{ id: "", name: "Any" }, ...races]} onChange={setRace} />
      </div>
      <div role="alert">{problem && <Notice tone="error">{problem}</Notice>}</div>
      <div class="cards compact" role="group" aria-label="Roles">
        {roles
          .filter(({ limits }) => !limits)
          .map((role) => (
            <Button key={role.id} onClick={() => start(role)}>
              {role.name}
            </Button>
          ))}
      </div>
      <p class="hint">
        The roles are Muster's own suggestions. One replaces all your choices but the name and the story, and
        Undo brings them back.
      </p>
    </>
  );
}

export const offerRoles = (session: Session<Swords>) =>
  showDialog("Start from a role", <Roles session={session} />);
