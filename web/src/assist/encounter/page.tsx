import { untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Editor } from "../../editor/editor";
import { gameOf } from "../../extensions";
import { download, fileName } from "../../lib/files";
import { navigate } from "../../lib/router";
import { titleOf } from "../../store/bin";
import type { Campaign } from "../../store/campaign";
import { hostOf } from "../../store/campaigns";
import { isBlank } from "../../store/document";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { NotLoaded, useLoading } from "../../ui/lazy";
import { DeadEnd } from "../../ui/page";
import { newEncounter } from "./changing";
import { Afterwards } from "./fight/afterwards";
import { FightPage } from "./fight/page";
import { sessionOf } from "./members";
import { Prepare } from "./prepare";
import { addressOf, encounterIn, encounters, membersOf, type Saved } from "./saved";
import "./encounter.css";

function Starting() {
  useLayoutEffect(() => {
    const spare = untracked(() => encounters.all()).find(isBlank);
    navigate(addressOf(spare ?? newEncounter()), { replace: true });
  }, []);
  return null;
}

function MemberEditor({ saved, memberId, step }: { saved: Saved; memberId: string; step?: string }) {
  const member = membersOf(saved.value).find(({ id }) => id === memberId);
  const session = member && sessionOf(saved.id, member);
  const back = (
    <p class="row">
      <a class="button quiet" href={step?.startsWith("play") ? `${addressOf(saved)}/run` : addressOf(saved)}>
        <Icon name="back" />
        Back to {titleOf(saved.doc)}
      </a>
    </p>
  );
  if (!session)
    return (
      <DeadEnd title={member ? "This NPC cannot be opened" : "This NPC is no longer in the encounter"}>
        {back}
      </DeadEnd>
    );
  return (
    <Editor key={session} session={session} base={`${addressOf(saved)}/${memberId}`} step={step} bar={back} />
  );
}

/** `#/npcs` starts an encounter and `#/npcs/ID` prepares it. Below that are `run`, `after`, and each member's id. */
export function EncounterPage({ path: [id, part, step] }: { path: string[] }) {
  const code = gameOf("swords")?.code;
  const failed = useLoading(code);
  if (!code?.value) return failed ? <NotLoaded /> : null;
  if (!id) return <Starting />;
  const doc = encounters.get(id);
  if (!doc) {
    return (
      <DeadEnd title="No such encounter here">
        <p>Encounters are kept in the browser that made them, and in its backups.</p>
      </DeadEnd>
    );
  }
  const value = encounterIn(doc.text);
  if (!value) {
    return (
      <DeadEnd title="This encounter cannot be read">
        <p>It is damaged, or from a later Muster. It is kept as it is.</p>
        <p>
          <Button icon="download" onClick={() => download(fileName(titleOf(doc), "json"), doc.text)}>
            Download it
          </Button>
        </p>
      </DeadEnd>
    );
  }
  const saved = { id, doc, value };
  const draw = (campaign?: Campaign) => {
    const Page = !part ? Prepare : part === "run" ? FightPage : part === "after" ? Afterwards : undefined;
    return Page ? (
      <Page key={id} saved={saved} campaign={campaign} />
    ) : (
      <MemberEditor saved={saved} memberId={part ?? ""} step={step} />
    );
  };
  const Host = hostOf(doc.about)?.Host;
  return Host ? <Host belonging={doc.about}>{draw}</Host> : draw();
}
