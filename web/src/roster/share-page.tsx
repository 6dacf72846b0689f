import { useEffect, useState } from "preact/hooks";
import { openCharacter } from "../engine/engine";
import { loadGames } from "../extensions";
import { navigate } from "../lib/router";
import { messageOf } from "../lib/words";
import { addressOf, keep } from "../store/autosave";
import { roster } from "../store/roster";
import { DeadEnd } from "../ui/page";
import { toast } from "../ui/toast";
import { sharedText } from "./share-link";

async function openCopy(path: string[]): Promise<void> {
  const [text] = await Promise.all([sharedText(path), loadGames()]);
  const { result, error } = openCharacter(text);
  if (error) throw new Error(error.message);
  const same = [...roster.entries.values()].find((entry) => entry.text === result.text && !entry.address);
  navigate(`${addressOf(same ?? keep(result, { origin: "From a share link" }))}/sheet`, { replace: true });
  toast(
    same
      ? "You already have this character, so no second copy was made."
      : "This is your own copy. Your changes do not reach the sender.",
  );
}

export function SharePage({ path }: { path: string[] }) {
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    openCopy(path).catch((error: unknown) => setProblem(messageOf(error)));
  }, [path.join("/")]);
  return problem ? (
    <DeadEnd title="This link cannot be opened">
      <p>{problem}</p>
    </DeadEnd>
  ) : null;
}
