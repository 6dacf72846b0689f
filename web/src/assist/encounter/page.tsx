import { untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Editor } from "../../editor/editor";
import { gameOf } from "../../extensions";
import { download, fileName } from "../../lib/files";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { lazyPage, NotLoaded, useLoading } from "../../ui/lazy";
import { DeadEnd } from "../../ui/page";
import { newEncounter } from "./drawing";
import { Prepare } from "./prepare";
import { addressOf, encounters, isReadable, keyOf, type Saved, titleOf } from "./saved";
import { sessionOf } from "./sessions";
import "./encounter.css";

const Run = lazyPage(async () => (await import("./run")).Run);

function Starting() {
  useLayoutEffect(() => {
    const spare = untracked(encounters.all).find((saved) => isReadable(saved) && saved.value.untouched);
    navigate(addressOf(spare ?? newEncounter()), { replace: true });
  }, []);
  return null;
}

function MemberEditor({ saved, place, step }: { saved: Saved; place: string; step?: string }) {
  const member = saved.value.members.find((other) => keyOf(other) === place);
  const session = member && sessionOf(saved.id, member);
  const back = (
    <p class="row">
      <a class="button quiet" href={step?.startsWith("play") ? `${addressOf(saved)}/run` : addressOf(saved)}>
        <Icon name="back" />
        Back to {titleOf(saved)}
      </a>
    </p>
  );
  if (!session) return <DeadEnd title="This NPC cannot be opened">{back}</DeadEnd>;
  return (
    <Editor key={session} session={session} base={`${addressOf(saved)}/${place}`} step={step} bar={back} />
  );
}

/** `#/npcs` starts an encounter, `#/npcs/ID` prepares it, `#/npcs/ID/run` runs it, and `#/npcs/ID/1-2` edits a member. */
export function EncounterPage({ path: [id, part, step] }: { path: string[] }) {
  const code = gameOf("swords")?.code;
  const failed = useLoading(code);
  if (!code?.value) return failed ? <NotLoaded /> : null;
  if (!id) return <Starting />;
  const saved = encounters.get(id);
  if (!saved) {
    return (
      <DeadEnd title="No such encounter here">
        <p>Encounters are kept in the browser that made them, and in its backups.</p>
      </DeadEnd>
    );
  }
  if (!isReadable(saved)) {
    return (
      <DeadEnd title="This encounter cannot be read">
        <p>It is damaged, or from a later Muster. It is kept as it is.</p>
        <p>
          <Button
            icon="download"
            onClick={() => download(fileName(saved.name, "json"), JSON.stringify(saved.value))}
          >
            Download it
          </Button>
        </p>
      </DeadEnd>
    );
  }
  if (part === "run") return <Run key={id} saved={saved} />;
  return part ? <MemberEditor saved={saved} place={part} step={step} /> : <Prepare key={id} saved={saved} />;
}
