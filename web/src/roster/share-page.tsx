import { openCharacter } from "../engine/engine";
import { loadGames } from "../extensions";
import { navigate } from "../lib/router";
import { titleOf } from "../store/bin";
import { addressOf } from "../store/characters";
import { PageFrame } from "../ui/page";
import { toast } from "../ui/toast";
import { type Arrival, ArrivalOffer } from "./arrival";
import { BrokenLink, useLinked } from "./linked";
import { partyAddressAt, partyAddressOf, receiveCharacter } from "./receive";
import { sharedText } from "./share-link";

/** Gives the offer of an update, where there is one to make. */
async function openCopy(path: string[]): Promise<Arrival | undefined> {
  const [text] = await Promise.all([sharedText(path), loadGames()]);
  const { result, error } = openCharacter(text);
  if (error) throw new Error(error.message);
  const { added, same, arrival } = receiveCharacter(result, "From a share link");
  const character = added ?? same;
  if (!character) return arrival;
  const party = partyAddressOf(character);
  navigate(party ?? `${addressOf(character)}/sheet`, { replace: true });
  toast(
    same
      ? "You already have this character, so no second copy was made."
      : party
        ? `${titleOf(character)} joins the party.`
        : "This is your own copy. Your changes do not reach the sender.",
  );
  return undefined;
}

export function SharePage({ path }: { path: string[] }) {
  const opened = useLinked(path, openCopy);
  if (!opened) return null;
  return typeof opened === "string" ? (
    <BrokenLink reason={opened} />
  ) : (
    <PageFrame title={opened.name}>
      <div class="stack">
        <h1>{opened.name}</h1>
        <ArrivalOffer
          arrival={opened}
          onDone={(address) => navigate(partyAddressAt(address) ?? `${address}/sheet`, { replace: true })}
        />
      </div>
    </PageFrame>
  );
}
