import { useEffect, useState } from "preact/hooks";
import { openCharacter } from "../engine/engine";
import { loadGames } from "../extensions";
import { navigate } from "../lib/router";
import { messageOf } from "../lib/words";
import { addressOf, keep } from "../store/autosave";
import { DeadEnd } from "../ui/page";
import { toast } from "../ui/toast";
import { sharedText } from "./share-link";

async function openCopy(path: string[]): Promise<void> {
  const [text] = await Promise.all([sharedText(path), loadGames()]);
  const { result, error } = openCharacter(text);
  if (error) throw new Error(error.message);
  navigate(`${addressOf(keep(result))}/sheet`, { replace: true });
  toast("This is your own copy. Your changes do not reach the sender.");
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
