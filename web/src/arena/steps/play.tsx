import { useState } from "preact/hooks";
import type { Slot } from "../../engine/types";
import { chooseFiles } from "../../lib/files";
import { messageOf } from "../../lib/words";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { CardButton } from "../advice/card";
import { downloadSlot, slotsIn } from "../folder/new-slot";
import { type ChosenFolder, gameFolderIn } from "../folder/read-folder";
import type { StepProps } from "../types";

interface Game {
  folder: ChosenFolder;
  slots: Slot[];
}

function SlotChoice(props: {
  label: string;
  slots: Slot[];
  value: number;
  onChange: (slot: number) => void;
}) {
  return (
    <label class="field grow">
      <span>{props.label}</span>
      <select value={props.value} onChange={(event) => props.onChange(Number(event.currentTarget.value))}>
        {props.slots.map(({ number, character }) => (
          <option key={number} value={number}>
            Slot {number}: {character ?? "empty"}
          </option>
        ))}
      </select>
    </label>
  );
}

function Slots({
  session,
  folder,
  slots,
  onProblem,
}: StepProps & Game & { onProblem: (text?: string) => void }) {
  const fresh = slots.filter(({ character }) => character !== undefined);
  const empty = slots.filter((slot) => slot.empty);
  const [from, setFrom] = useState(fresh[0]?.number);
  const [to, setTo] = useState(empty[0]?.number);
  const [made, setMade] = useState<{ directions: string[]; notes: string[]; text: string }>();
  if (from === undefined) {
    return (
      <Notice tone="warning">
        <p>
          This folder has no new game that this character can take over. Save one, and choose the folder
          again.
        </p>
        {slots.map(({ number, objection }) => objection && <p key={number}>{objection}</p>)}
      </Notice>
    );
  }
  if (to === undefined)
    return <Notice tone="warning">All ten slots hold a saved game, and Muster replaces none of them.</Notice>;
  const make = () =>
    downloadSlot(session, folder, from, to).then(
      (slot) => {
        onProblem();
        setMade({ ...slot, text: session.view.text });
      },
      (error: unknown) => onProblem(messageOf(error)),
    );
  return (
    <>
      <div class="row bottom">
        <SlotChoice label="Start from" slots={fresh} value={from} onChange={setFrom} />
        <SlotChoice label="Put the character in" slots={empty} value={to} onChange={setTo} />
      </div>
      <p>
        <Button kind="primary" icon="download" onClick={() => void make()}>
          Download the saved game
        </Button>
      </p>
      <div role="status" aria-label="Saved game">
        {made?.text === session.view.text && (
          <Notice tone="good">
            <ol class="directions">
              {made.directions.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            {made.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Notice>
        )}
      </div>
    </>
  );
}

function BySave({ session }: StepProps) {
  const [game, setGame] = useState<Game & { chosen: number }>();
  const [problem, setProblem] = useState<string>();
  const { objection, untried } = session.view.details.playing;
  if (objection) return <Notice tone="warning">{objection}</Notice>;
  const choose = async () => {
    const folder = gameFolderIn(await chooseFiles({ webkitdirectory: true }));
    setGame({ folder, slots: await slotsIn(session, folder), chosen: (game?.chosen ?? 0) + 1 });
    setProblem(undefined);
  };
  return (
    <>
      <Notice tone="note">{untried}</Notice>
      <ol class="directions">
        <li>
          In Arena, start a new game, and save it before you do anything else. Make it a Khajiit or an Acrobat
          if this character is one, and otherwise neither: their night vision is part of the saved game.
        </li>
        <li>Choose the game's folder here. It is only read, and goes nowhere.</li>
        <li>Download a copy of that saved game with your character in it.</li>
      </ol>
      <p>
        <Button
          kind={game ? "plain" : "primary"}
          icon="folder"
          onClick={() => void choose().catch((error: unknown) => setProblem(messageOf(error)))}
        >
          {game ? "Choose the folder again" : "Choose the game's folder"}
        </Button>
      </p>
      {game && <Slots key={game.chosen} session={session} {...game} onProblem={setProblem} />}
      <div role="alert">{problem && <Notice tone="error">{problem}</Notice>}</div>
    </>
  );
}

export const PlayStep = ({ session }: StepProps) => (
  <>
    <BySave session={session} />
    {session.view.form.sheet.class && (
      <section class="stack">
        <h2 class="ruled">Without a saved game</h2>
        <div class="row">
          <p class="hint grow">What to pick in the game itself, and which roll to stop at.</p>
          <CardButton session={session} />
        </div>
      </section>
    )}
  </>
);
