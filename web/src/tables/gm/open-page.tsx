import { useState } from "preact/hooks";
import { slot } from "../../extensions";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/button";
import { OptionCard } from "../../ui/cards";
import { PageFrame } from "../../ui/page";
import { call, type JsonFile } from "../api";
import { useAttempt } from "../attempt";
import { NameField, submitting } from "../forms";
import { remember } from "../memory";
import { tableGames } from "../rules";

export function OpenPage() {
  const [name, setName] = useState("");
  const [game, setGame] = useState("swords");
  // By game, so that a look at the other one loses nothing.
  const [chosen, setChosen] = useState<Record<string, JsonFile>>({});
  const { busy, run, failure } = useAttempt();
  const kind = tableGames[game];
  if (!kind) return null;
  const rules = chosen[game] ?? kind.startingRules;
  const open = async () => {
    const { gm_token } = await call<{ gm_token: string }>("POST tables", undefined, { name, game, rules });
    navigate(`#/gm/${remember({ role: "gm", token: gm_token, name, game })}`, { replace: true });
  };
  return (
    <PageFrame title="Open a table">
      <form class="table-form stack loose" onSubmit={submitting(() => run(open))}>
        <div class="stack tight">
          <p class="eyebrow">For the game master</p>
          <h1>Open a table</h1>
          <p class="intro">
            Set the rules once. Your players build under them, and only a legal character reaches you. You can
            change all but the game later.
          </p>
        </div>
        <NameField label="Name of the table" placeholder="The Salt Road" value={name} onInput={setName} />
        <div class="field">
          <span>Game</span>
          <div class="cards" role="group" aria-label="Game">
            {slot("games").map(({ id, name }) => (
              <OptionCard
                key={id}
                name={name}
                body={tableGames[id]?.blurb}
                chosen={id === game}
                onClick={() => setGame(id)}
              />
            ))}
          </div>
        </div>
        <kind.Fields rules={rules} onChange={(changed) => setChosen({ ...chosen, [game]: changed })} />
        {failure}
        <div class="turn">
          <Button kind="primary" submit disabled={busy}>
            Open the table
          </Button>
        </div>
      </form>
    </PageFrame>
  );
}
