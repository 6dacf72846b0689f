import { Icon } from "../../ui/icon";
import { TextField } from "../../ui/fields";
import { FolderPanel } from "../folder/folder-panel";
import { Missing } from "../missing";
import { Portrait } from "../portrait";
import type { StepProps } from "../types";

function Gallery({ session }: StepProps) {
  const { race, gender } = session.view.form.sheet;
  const field = session.number("portrait");
  if (!race || !field) return <Missing session={session} needs={["race"]} what="The portraits depend" />;
  return (
    <div class="gallery" role="group" aria-label="Portrait" data-field="portrait">
      {Array.from({ length: field.max + 1 }, (_, face) => (
        <button
          key={face}
          type="button"
          aria-label={`Portrait ${face + 1}`}
          aria-pressed={face === field.value}
          onClick={() => session.set("portrait", face)}
        >
          <Portrait race={race} gender={gender} portrait={face} />
          {face === field.value && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}

export const PortraitStep = ({ session }: StepProps) => (
  <>
    <Gallery session={session} />
    <TextField
      session={session}
      field="notes"
      label="Notes"
      hint="Anything else that belongs on the sheet."
      lines={3}
      value={session.view.character.notes}
    />
    <FolderPanel session={session} />
  </>
);
