import { useEffect, useState } from "preact/hooks";
import { ask } from "../../engine/engine";
import { gameOf } from "../../extensions";
import { navigate } from "../../lib/router";
import { messageOf } from "../../lib/words";
import { sharedText } from "../../roster/share-link";
import { titleOf } from "../../store/bin";
import { addressOf, asAnother, type Character, characters, keep } from "../../store/characters";
import { isRecord, parsed } from "../../store/document";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { DeadEnd, PageFrame } from "../../ui/page";
import { toast } from "../../ui/toast";
import type { JsonFile, Table } from "../api";
import { useAttempt } from "../attempt";
import { Sentences } from "../changes";
import { submitting } from "../forms";
import { openAt, RulesFacts, tableGames } from "../rules";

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
  const own = characters.all().filter(({ about }) => about.card.game === table.game);
  const join = async () => {
    const game = await gameOf(table.game)?.code.load();
    const { result, error } = openAt(table, characters.get(start)?.text ?? game?.create());
    if (error) throw new Error(`These rules cannot read that character. ${error.message}`);
    const planning = start ? undefined : game?.beginsPlanning;
    navigate(addressOf(keep(asAnother(result), { invitedTo: table.name, planning })), { replace: true });
  };
  return (
    <form class="stack" onSubmit={submitting(() => run(join))}>
      {own.length > 0 && (
        <Select
          label="Start from"
          value={start}
          options={[
            { id: "", name: "A new character" },
            ...own.map((doc) => ({ id: doc.id, name: `A copy of ${titleOf(doc)}` })),
          ]}
          onChange={setStart}
        />
      )}
      {failure}
      <Button kind="primary" submit>
        Build a character for it
      </Button>
    </form>
  );
}

/** `#/invite/1/DATA`: a campaign's rules, packed as a character's link is. */
export function InvitePage({ path }: { path: string[] }) {
  const [table, setTable] = useState<Table | string>();
  useEffect(() => {
    read(path).then(setTable, (error: unknown) => setTable(messageOf(error)));
  }, [path.join("/")]);
  if (!table) return null;
  if (typeof table === "string")
    return (
      <DeadEnd title="This link cannot be opened">
        <p>{table}</p>
      </DeadEnd>
    );
  const joined = characters.all().filter((doc) => doc.about.invitedTo && rulesOf(doc).id === table.id);
  const form = <JoinForm table={table} />;
  return (
    <PageFrame title={table.name}>
      <div class="card summons stack loose">
        <div class="stack tight summons-head">
          <p class="eyebrow">You are invited to a campaign</p>
          <h1>{table.name}</h1>
          <p class="intro">{gameOf(table.game)?.name}</p>
        </div>
        <RulesFacts key={table} table={table} />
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
      </div>
    </PageFrame>
  );
}
