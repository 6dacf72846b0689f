import { useMemo, useState } from "preact/hooks";
import { useDraft } from "../../store/draft";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Check } from "../../ui/fields";
import { toast } from "../../ui/toast";
import type { Table } from "../api";
import { useAttempt } from "../attempt";
import { NameField, submitting } from "../forms";
import { forget, tokenOf } from "../memory";
import { tableGames } from "../rules";
import { writeLasting } from "../writes";
import { Forecast } from "./forecast";
import { BackToParty, confirm, type Gm, GmFrame } from "./frame";
import { joinLink, SecretLink } from "./links";
import { withAdopted } from "./own-items";
import { replaceGmToken } from "./replace-token";

function RulesForm({ live, party, base }: Gm) {
  // With the version that it was begun from, so that a change made elsewhere meanwhile is not lost.
  const [unsaved, setDraft] = useDraft<Table>("rules");
  const [discards, setDiscards] = useState(0);
  const draft = unsaved ?? party.table;
  const discard = () => {
    setDraft(undefined);
    setDiscards(discards + 1);
  };
  const { name, version } = draft;
  const [keepsItems, setKeepsItems] = useState(true);
  const adopted = useMemo(() => withAdopted(party, draft.rules), [party, draft.rules]);
  const rules = keepsItems ? adopted.rules : draft.rules;
  const { busy, run, failure } = useAttempt();
  const kind = tableGames[draft.game];
  const save = async () => {
    await live.send("PUT table", { version, name, rules });
    setDraft(undefined);
    toast("Saved, and everyone is checked again.");
    navigate(base);
  };
  return (
    <form class="stack loose" onSubmit={submitting(() => run(save))}>
      <NameField label="Name of the table" value={name} onInput={(name) => setDraft({ ...draft, name })} />
      {kind && (
        <kind.Fields
          key={`${version} ${discards}`}
          rules={draft.rules}
          onChange={(rules) => setDraft({ ...draft, rules })}
        />
      )}
      {adopted.names.length > 0 && (
        <Check checked={keepsItems} onChange={setKeepsItems}>
          Keep the players' items that you added to the rules: {adopted.names.join(", ")}
        </Check>
      )}
      <Forecast party={party} rules={rules} />
      {failure}
      <div class="row">
        <Button kind="primary" submit disabled={busy}>
          Save the rules
        </Button>
        {unsaved && !busy && (
          <Button onClick={discard}>
            {party.table.version === version
              ? "Discard these changes"
              : "Show the rules that were saved elsewhere"}
          </Button>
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
      action: () => replaceGmToken(live),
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
        "Its rules, seats and verdicts are deleted from the server for good. Download the party first if you want to keep it. Your encounters stay in this browser.",
      verb: "Close it for good",
      async action() {
        await writeLasting("DELETE table", tokenOf(key), undefined, () => {
          forget(key);
          navigate("#/", { replace: true });
        });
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
