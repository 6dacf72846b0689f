import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import { verdictOf } from "../../engine/verdict";
import { share } from "../../roster/actions";
import { showOpen } from "../../roster/in-and-out";
import { titleOf } from "../../store/bin";
import { campaignOf } from "../../store/campaigns";
import { addressOf, type Character, characters, viewOf } from "../../store/characters";
import { Session } from "../../store/session";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import { Menu, type MenuItem } from "../../ui/menu";
import { toast } from "../../ui/toast";
import { copyOf, type RuleSet } from "../../workshop";
import { BrokenRules } from "../attempt";
import { AwardForm, type Terms } from "../award-form";
import { Vitals } from "../gm/seat-card";
import { openAt, tableGames } from "../rules";
import { asTable, isUnsent, partyOf } from "./local-campaign";

/** To all of them, or with an error to none. */
function give(award: Terms, to: string[]): void {
  const entries = ask("award_entries", { game: "swords", award });
  if (entries.error) throw new Error(entries.error.plain);
  const edits = entries.result.map((value) => ({ field: "history", action: "append" as const, value }));
  const given = to.map((id) => {
    const editing = characters.editing(id);
    const { result, error } = ask("edit", { character: editing.text, edits });
    if (error) throw new Error(error.plain);
    return { editing, text: result.text };
  });
  const steps = batch(() => given.map(({ editing, text }) => ({ editing, step: editing.edit({ text }) })));
  const undo = () => steps.forEach(({ editing, step }) => step && editing.undo(step));
  toast("Given. Send each character back to its player.", { label: "Undo", run: undo });
}

const showAwards = (set: RuleSet, only?: string) =>
  showDialog(
    "Award arc points or money",
    <AwardForm
      takers={partyOf(set).map((doc) => ({ id: doc.id, name: titleOf(doc) }))}
      only={only}
      onGive={give}
    />,
  );

/** It goes with the campaign's present rules, so that the player gets those too. */
function sendBack(set: RuleSet, { id, text }: Character): void {
  copyOf(set);
  const seated = openAt(asTable(set), text).result;
  if (seated) characters.editing(id).edit({ text: seated.text });
  const character = characters.get(id);
  const view = character && viewOf(character);
  if (view)
    void share(view, "Its player gets your awards, wounds and present rules, and keeps their own changes.");
}

function Member({ set, character }: { set: RuleSet; character: Character }) {
  const { id, text } = character;
  const { session, error } = useMemo(() => {
    const table = asTable(set);
    const { result, error } = openAt(table, text);
    return { session: result && new Session(result, table.rules), error };
  }, [set.value, text]);
  const name = titleOf(character);
  const report = session?.view.form;
  const verdict = report && verdictOf(report);
  const screen = tableGames.swords?.screen;
  const takeOut = () => {
    characters.change(id, { about: { campaign: "" } });
    const undo = () => characters.change(id, { about: { campaign: set.id } });
    toast(`${name} leaves the party, and stays among your characters.`, { label: "Undo", run: undo });
  };
  const actions = (): MenuItem[] => [
    { label: "Award arc points or money", icon: "plus", run: () => showAwards(set, id) },
    { label: "Take out of the party", icon: "close", run: takeOut },
  ];
  return (
    <li class="card seat-card">
      <div class="character">
        <div class="grow">
          <h3>
            <a href={`${addressOf(character)}/sheet`}>{name}</a>
          </h3>
          <p class="hint">{character.about.card.summary}</p>
          <p class={verdict?.tone ?? "over"}>
            {verdict?.text ?? `These rules cannot read it. ${error?.plain}`}
          </p>
        </div>
        <Menu label={`Actions for ${name}`} items={actions} />
      </div>
      {report?.valid === false && <BrokenRules report={report} />}
      {screen && session && <Vitals screen={screen} session={session} />}
      <div class="row">
        <Button
          kind={isUnsent(character) ? "primary" : "plain"}
          icon="link"
          label={`Send back ${name}`}
          onClick={() => sendBack(set, character)}
        >
          Send back
        </Button>
        {isUnsent(character) && <p class="hint grow">Its player does not have your changes yet.</p>}
      </div>
    </li>
  );
}

export function Party({ set }: { set: RuleSet }) {
  const party = partyOf(set);
  const others = characters
    .all()
    .filter((doc) => doc.about.card.game === "swords" && !doc.about.address && !campaignOf(doc));
  return (
    <section class="stack" aria-labelledby="party">
      <div class="row ruled">
        <h2 id="party" class="grow">
          The party
        </h2>
        <Button kind="quiet" icon="open" label="Open a player's link or file" onClick={showOpen}>
          Open
        </Button>
        {party.length > 0 && (
          <Button icon="plus" label="Award arc points or money" onClick={() => showAwards(set)}>
            Award
          </Button>
        )}
      </div>
      {party.length > 0 ? (
        <ul class="seat-cards">
          {party.map((character) => (
            <Member key={character.id} set={set} character={character} />
          ))}
        </ul>
      ) : (
        <p class="empty">Nobody yet. Open the link or file that a player sends you, and they appear here.</p>
      )}
      {others.length > 0 && (
        <Select
          label="Add one of your characters"
          value=""
          options={others.map((doc) => ({ id: doc.id, name: titleOf(doc) }))}
          onChange={(id) => characters.change(id, { about: { campaign: set.id } })}
        />
      )}
    </section>
  );
}
