import { slot } from "../extensions";
import { navigate } from "../lib/router";
import { addressOfCampaign } from "../store/campaigns";
import { useDraft } from "../store/draft";
import { Button } from "../ui/button";
import { OptionCard } from "../ui/cards";
import { PageFrame } from "../ui/page";
import { newSet } from "../workshop";
import type { JsonFile } from "./api";
import { useAttempt } from "./attempt";
import { NameField } from "./forms";
import { startTable } from "./gm/hosting";
import { tableGames } from "./rules";
import { apiBase } from "./server";

interface Typed {
  name: string;
  game: string;
  /** By game, so that a look at the other one loses nothing. */
  chosen: Record<string, JsonFile>;
}

const blank: Typed = { name: "", game: "swords", chosen: {} };

/** What is typed outlasts a visit to the editor of house rules. */
export function StartPage() {
  const [typed = blank, setTyped] = useDraft<Typed>("table");
  const { name, game, chosen } = typed;
  const { busy, run, failure } = useAttempt();
  const kind = tableGames[game];
  if (!kind) return null;
  const rules = chosen[game] ?? kind.startingRules;
  const startOnline = () => run(() => startTable(name, game, rules, () => setTyped(undefined)));
  const startHere = () => {
    navigate(addressOfCampaign(newSet({ ...rules, name }).id), { replace: true });
    setTyped(undefined);
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (kind.dealsDice ?? event.submitter?.closest("[data-online]")) startOnline();
    else startHere();
  };
  return (
    <PageFrame title="Start a campaign">
      <form class="table-form stack loose" onSubmit={submit}>
        <div class="stack tight">
          <p class="eyebrow">For the game master</p>
          <h1>Start a campaign</h1>
          <p class="intro">
            Set the rules once. Your players build under them, and every character is checked for you. You can
            change all but the game later.
          </p>
        </div>
        <NameField
          label="Name of the campaign"
          placeholder="The Salt Road"
          value={name}
          onInput={(name) => setTyped({ ...typed, name })}
        />
        {apiBase && (
          <div class="field">
            <span>Game</span>
            <div class="cards" role="group" aria-label="Game">
              {slot("games").map(({ id, name }) => (
                <OptionCard
                  key={id}
                  name={name}
                  body={tableGames[id]?.blurb}
                  chosen={id === game}
                  onClick={() => setTyped({ ...typed, game: id })}
                />
              ))}
            </div>
          </div>
        )}
        <kind.Fields
          rules={rules}
          onChange={(changed) => setTyped({ ...typed, chosen: { ...chosen, [game]: changed } })}
        />
        {failure}
        {!kind.dealsDice && (
          <div class="row">
            <Button kind="primary" submit>
              Start the campaign
            </Button>
            <p class="hint grow">It stays in this browser. Characters come and go as links.</p>
          </div>
        )}
        {apiBase && (
          <div class="row" data-online>
            <Button kind={kind.dealsDice ? "primary" : "plain"} submit disabled={busy}>
              Start it online
            </Button>
            <p class="hint grow">It is a table on this server, where play reaches everyone by itself.</p>
          </div>
        )}
      </form>
    </PageFrame>
  );
}
