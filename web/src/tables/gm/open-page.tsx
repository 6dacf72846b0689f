import { slot } from "../../extensions";
import { useDraft } from "../../store/draft";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/button";
import { OptionCard } from "../../ui/cards";
import { PageFrame } from "../../ui/page";
import type { JsonFile } from "../api";
import { useAttempt } from "../attempt";
import { NameField, submitting } from "../forms";
import { remember } from "../memory";
import { tableGames } from "../rules";
import { writeLasting } from "../writes";

interface Typed {
  name: string;
  game: string;
  /** By game, so that a look at the other one loses nothing. */
  chosen: Record<string, JsonFile>;
}

const blank: Typed = { name: "", game: "swords", chosen: {} };

/** What is typed outlasts a visit to the editor of house rules. */
export function OpenPage() {
  const [typed = blank, setTyped] = useDraft<Typed>("table");
  const { name, game, chosen } = typed;
  const { busy, run, failure } = useAttempt();
  const kind = tableGames[game];
  if (!kind) return null;
  const rules = chosen[game] ?? kind.startingRules;
  const open = async () => {
    await writeLasting<{ gm_token: string }>(
      "POST tables",
      undefined,
      { name, game, rules },
      ({ gm_token }) => {
        navigate(`#/gm/${remember({ role: "gm", token: gm_token, name, game })}`, { replace: true });
        setTyped(undefined);
      },
    );
  };
  return (
    <PageFrame title="Start a table">
      <form class="table-form stack loose" onSubmit={submitting(() => run(open))}>
        <div class="stack tight">
          <p class="eyebrow">For the game master</p>
          <h1>Start a table</h1>
          <p class="intro">
            Set the rules once. Your players build under them, and only a legal character reaches you. You can
            change all but the game later.
          </p>
        </div>
        <NameField
          label="Name of the table"
          placeholder="The Salt Road"
          value={name}
          onInput={(name) => setTyped({ ...typed, name })}
        />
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
        <kind.Fields
          rules={rules}
          onChange={(changed) => setTyped({ ...typed, chosen: { ...chosen, [game]: changed } })}
        />
        {failure}
        <div class="row">
          <Button kind="primary" submit disabled={busy}>
            Start the table
          </Button>
        </div>
      </form>
    </PageFrame>
  );
}
