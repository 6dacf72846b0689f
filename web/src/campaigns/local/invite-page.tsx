import { useState } from "preact/hooks";
import { ask } from "../../engine/engine";
import { gameOf } from "../../extensions";
import { navigate } from "../../lib/router";
import { BrokenLink, useLinked } from "../../roster/linked";
import { sharedText } from "../../roster/share-link";
import { titleOf } from "../../store/bin";
import { addressOf, asAnother, type Character, characters, keep } from "../../store/characters";
import { isRecord, parsed } from "../../store/document";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import type { JsonFile, Table } from "../api";
import { useAttempt } from "../attempt";
import { Sentences } from "../changes";
import { submitting } from "../forms";
import { openAt, tableGames } from "../rules";
import { StartFrom, Summons } from "../summons";

async function read(path: string[]): Promise<Table> {
  const { result, error } = ask("rules_overview", { rules: await sharedText(path) });
  if (error) throw new Error(error.message);
  const { rules } = result;
  return {
    id: rules.id ?? "",
    name: rules.name ?? "A campaign",
    game: "swords",
    rules: { ...rules },
    version: 0,
  };
}

function rulesOf({ text }: Character): JsonFile {
  const { rules } = parsed(text);
  return isRecord(rules) ? rules : {};
}

function Joined({ table, character }: { table: Table; character: Character }) {
  const changes = tableGames.swords?.ruleChanges(rulesOf(character), table.rules) ?? [];
  const name = titleOf(character);
  const update = () => {
    const { result, error } = openAt(table, character.text);
    if (error) {
      toast(`These rules cannot read ${name}. ${error.plain}`);
      return;
    }
    const editing = characters.editing(character.id);
    const step = editing.edit({ text: result.text });
    navigate(addressOf(character), { replace: true });
    toast(
      `${name} is under the campaign's present rules.`,
      step && { label: "Undo", run: () => editing.undo(step) },
    );
  };
  return (
    <Notice tone="note">
      <p>
        {name} is in this campaign already
        {changes.length > 0 ? ", under rules that differ from this link's:" : "."}
      </p>
      <Sentences lines={changes} />
      <p class="row">
        {changes.length > 0 && <Button onClick={update}>Take the link's rules</Button>}
        <a class="button primary" href={addressOf(character)}>
          Go to {name}
        </a>
      </p>
    </Notice>
  );
}

function JoinForm({ table }: { table: Table }) {
  const [start, setStart] = useState("");
  const { run, failure } = useAttempt();
  const join = async () => {
    const game = await gameOf(table.game)?.code.load();
    const { result, error } = openAt(table, characters.get(start)?.text ?? game?.create());
    if (error) throw new Error(`These rules cannot read that character. ${error.message}`);
    const planning = start ? undefined : game?.beginsPlanning;
    navigate(addressOf(keep(asAnother(result), { invitedTo: table.name, planning })), { replace: true });
  };
  return (
    <form class="stack" onSubmit={submitting(() => run(join))}>
      <StartFrom game={table.game} value={start} onChange={setStart} />
      {failure}
      <Button kind="primary" submit>
        Build a character for it
      </Button>
    </form>
  );
}

/** `#/invite/1/DATA`: a campaign's rules, packed as a character's link is. */
export function InvitePage({ path }: { path: string[] }) {
  const table = useLinked(path, read);
  if (!table) return null;
  if (typeof table === "string") return <BrokenLink reason={table} />;
  const joined = characters.all().filter((doc) => doc.about.invitedTo && rulesOf(doc).id === table.id);
  const form = <JoinForm table={table} />;
  return (
    <Summons key={table} table={table} call="You are invited to a campaign">
      {joined.map((character) => (
        <Joined key={character.id} table={table} character={character} />
      ))}
      {joined.length > 0 ? (
        <details>
          <summary>Bring another character</summary>
          {form}
        </details>
      ) : (
        form
      )}
    </Summons>
  );
}
