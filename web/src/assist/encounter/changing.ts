// Changes to a stored encounter. The engine makes them, and the store has their undo.
import { untracked } from "@preact/signals";
import { ask } from "../../engine/engine";
import type { Encounter, EncounterChange } from "../../engine/types";
import type { Belonging, Campaign } from "../../store/campaign";
import { newId } from "../../store/ids";
import { toast } from "../../ui/toast";
import { newSeed } from "../proposal";
import { encounters } from "./saved";

/** Changes the encounter as it is now, as one step of undo. Edits in a row with one `burst` make one step. */
export function change(id: string, wanted: EncounterChange, burst?: object) {
  const editing = encounters.editing(id);
  const { result, error } = ask("encounter", { encounter: untracked(() => editing.text), change: wanted });
  if (error) toast(error.plain);
  return result && editing.edit({ text: result.text }, { burst });
}

/** Says what a step did, with a way to take back that alone whatever has happened since, and to redo it. */
export function offerUndo(id: string, step: ReturnType<typeof change>, done: string): void {
  if (!step) return;
  const editing = encounters.editing(id);
  const redo = () => offerUndo(id, editing.edit({ merge: { base: step.before, theirs: step.after } }), done);
  const undo = () => {
    editing.undo(step);
    toast("That is undone.", { label: "Redo", run: redo });
  };
  toast(done, { label: "Undo", run: undo });
}

export function addEncounter(value: Encounter, { campaign, table }: Belonging) {
  const id = newId();
  // Its log stays behind: the copy would otherwise give the party all of that again.
  const text = JSON.stringify({ ...value, id, log: undefined });
  return encounters.add({ id, text, about: { campaign, table } });
}

/** Under the campaign's rules, but at any power level. */
export function newEncounter(campaign?: Campaign) {
  const id = newId();
  const rules = { edition: "beta-2.0", ...campaign?.rules, power_level: undefined };
  const encounter = JSON.stringify({ format: 2, id, seed: newSeed(), rules });
  const kind = { role: "brigand", power_level: "", race: "" };
  const { result } = ask("encounter", { encounter, change: { do: "line", line: newId(), count: 4, kind } });
  return encounters.add({ id, text: result?.text, about: campaign?.belonging ?? { blank: result?.text } });
}
