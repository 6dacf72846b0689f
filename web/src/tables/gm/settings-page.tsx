import { useMemo, useState } from "preact/hooks";
import { ask } from "../../engine/engine";
import type { Report } from "../../engine/types";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { call, type JsonFile, type Party } from "../api";
import { useAttempt } from "../attempt";
import { NameField, submitting } from "../forms";
import { amend, forget, recall, remember, tokenOf } from "../memory";
import { tableGames } from "../rules";
import { BackToParty, confirm, type Gm, GmFrame } from "./frame";
import { joinLink, SecretLink } from "./links";
import { characterName, handedIn } from "./seats";

/** Who would be illegal under rules that are not saved yet. */
function Forecast({ party, rules }: { party: Party; rules: JsonFile }) {
  const broken = useMemo(
    () =>
      handedIn(party).flatMap((seat) => {
        const { result, error } = ask<Report>("check", { character: seat.character, rules });
        const reason = error?.message ?? result?.errors[0]?.message;
        return reason ? [`${characterName(seat)}: ${reason}`] : [];
      }),
    [party, rules],
  );
  if (handedIn(party).length === 0) return null;
  return (
    <div role="status">
      <Notice tone={broken.length > 0 ? "warning" : "good"}>
        {broken.length > 0 ? (
          <>
            <p>
              These rules make someone illegal. No character is altered: its player is told, and can mend it.
            </p>
            <ul class="plain-list">
              {broken.map((line) => (
                <li>{line}</li>
              ))}
            </ul>
          </>
        ) : (
          <p>Everyone who has handed in is legal under these rules.</p>
        )}
      </Notice>
    </div>
  );
}

function RulesForm({ live, party, base }: Gm) {
  // With the version that it was begun from, so that a change made elsewhere meanwhile is not lost.
  const [draft, setDraft] = useState(party.table);
  const { name, rules, version } = draft;
  const { busy, run, failure } = useAttempt();
  const kind = tableGames[draft.game];
  const save = async () => {
    await live.send("PUT table", { version, name, rules });
    toast("Saved, and everyone is checked again.");
    navigate(base);
  };
  return (
    <form class="stack loose" onSubmit={submitting(() => run(save))}>
      <NameField label="Name of the table" value={name} onInput={(name) => setDraft({ ...draft, name })} />
      {kind && (
        <kind.Fields
          key={version}
          rules={rules}
          onChange={(rules) => setDraft((draft) => ({ ...draft, rules }))}
        />
      )}
      <Forecast party={party} rules={rules} />
      {failure}
      <div class="row">
        <Button kind="primary" submit disabled={busy}>
          Save the rules
        </Button>
        {party.table.version !== version && !busy && (
          <Button onClick={() => setDraft(party.table)}>Show the rules that were saved elsewhere</Button>
        )}
      </div>
    </form>
  );
}

function Links(gm: Gm) {
  const { live, party } = gm;
  const replaceJoinLink = () =>
    confirm({
      title: "Replace the join link?",
      consequence: "Nobody can take a seat with the old link any more. Those who have a seat keep it.",
      verb: "Replace it",
      action: () => live.send("POST table/join-token"),
    });
  const replaceSecretLink = () =>
    confirm({
      title: "Replace your secret link?",
      consequence:
        "The old link stops working everywhere. This browser gets the new one, which you should keep.",
      verb: "Replace it",
      async action() {
        const { gm_token: token } = await call<{ gm_token: string }>(
          "POST table/gm-token",
          tokenOf(live.key),
        );
        if (recall(live.key)) {
          amend(live.key, { token });
          live.restart();
        } else {
          navigate(`#/gm/${remember({ role: "gm", token })}/settings`, { replace: true });
        }
      },
    });
  return (
    <section class="stack" aria-labelledby="links">
      <h2 id="links" class="ruled">
        Links
      </h2>
      <div>
        <CopyField label="Join link" text={joinLink(party)} />
        <Button kind="quiet" icon="link" onClick={replaceJoinLink}>
          Replace the join link
        </Button>
      </div>
      <details>
        <summary>Show your secret link</summary>
        <div class="stack tight">
          <p>
            Whoever has it is the game master. From any other browser it is the only way back to this table.
          </p>
          <div>
            <SecretLink {...gm} />
            <Button kind="quiet" icon="link" onClick={replaceSecretLink}>
              Replace your secret link
            </Button>
          </div>
        </div>
      </details>
    </section>
  );
}

export function SettingsPage(gm: Gm) {
  const { key } = gm.live;
  const close = () =>
    confirm({
      title: "Close this table?",
      consequence:
        "Its rules, seats and verdicts are deleted from the server for good. Download the party first if you want to keep it.",
      verb: "Close it for good",
      async action() {
        await call("DELETE table", tokenOf(key));
        forget(key);
        navigate("#/", { replace: true });
      },
    });
  return (
    <GmFrame live={gm.live} title="Rules and links">
      <div class="table-form stack loose">
        <BackToParty {...gm} />
        <h1>Rules and links</h1>
        <RulesForm {...gm} />
        <Links {...gm} />
        <section class="stack" aria-labelledby="closing">
          <h2 id="closing" class="ruled">
            When the game is over
          </h2>
          <p>A table stays until you close it. The players keep their characters in their own browsers.</p>
          <p>
            <Button icon="trash" onClick={close}>
              Close the table
            </Button>
          </p>
        </section>
      </div>
    </GmFrame>
  );
}
