import { useLayoutEffect } from "preact/hooks";
import { Editor } from "../../editor/editor";
import { nameOr } from "../../lib/words";
import { type Character, characters } from "../../store/characters";
import { Button } from "../../ui/button";
import { DeadEnd } from "../../ui/page";
import { company } from "../../ui/shared-rolls";
import { toast } from "../../ui/toast";
import type { Place } from "../api";
import { newWrite } from "../connection";
import type { Live } from "../live";
import { tokenOf } from "../memory";
import { Absent, type LinkProps, secretPage } from "../secret-link";
import { connection } from "../use-live";
import { keepWithoutSeat, seatAddress } from "./draft";
import { SeatBar } from "./seat-bar";
import { useSeat } from "./use-seat";

const Rescue = ({ draft }: { draft: Character }) => (
  <>
    <p>{nameOr(draft.about.card.name)} is safe in this browser, and you can bring a copy to another table.</p>
    <p>
      <Button onClick={() => keepWithoutSeat(draft)}>Keep it as a character of my own</Button>
    </p>
  </>
);

/** Lets play show the table's fight and rolls, and tell it of the player's own. */
function useCompany(live: Live<Place>, place: Place | undefined): void {
  useLayoutEffect(() => {
    const tell = (text: string) =>
      void connection.write(newWrite("POST seat/rolls", { text }), tokenOf(live.key)).then(
        () => live.refresh(),
        () => toast("The others at the table did not see that roll."),
      );
    company.value = place && { seat: place.seat.number, fight: place.fight, rolls: place.rolls ?? [], tell };
    return () => void (company.value = undefined);
  }, [live, place]);
}

/** `#/seat/KEY/STEP`: the editor, under the table's rules. */
function Seated({ linkKey: key, path: [step] }: LinkProps) {
  const { live, place, opened, sync } = useSeat(key);
  const { problem } = live;
  useCompany(live, place);
  const draft = () => {
    const entry = characters.get(key);
    return entry && <Rescue draft={entry} />;
  };

  if (!place || !opened) {
    return (
      <Absent problem={problem} linkKey={key}>
        {draft()}
      </Absent>
    );
  }
  if (opened.error) {
    return (
      <DeadEnd title="The table's rules cannot read this character">
        <p>{opened.error.message}</p>
        {draft()}
      </DeadEnd>
    );
  }
  return (
    <Editor
      session={opened.result}
      base={seatAddress(key)}
      step={step}
      bar={<SeatBar live={live} sync={sync} session={opened.result} place={place} />}
    />
  );
}

export const SeatPage = secretPage("seat", Seated);
