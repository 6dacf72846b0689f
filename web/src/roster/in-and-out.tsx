// The one way to open anything, and the one way to take everything out.
import { later } from "../engine/later";
import { slot } from "../extensions";
import { chooseFiles } from "../lib/files";
import { Button } from "../ui/button";
import { closeDialog, showDialog } from "../ui/dialog";
import { withLoaded } from "../ui/lazy";
import { downloadBackup } from "./backup";

const opening = later(() => import("./open-files"));

export const openFiles = (files: File[]) => withLoaded(opening, (code) => void code.openFiles(files));

const Others = ({ name }: { name: "waysIn" | "waysOut" }) => (
  <>
    {slot(name).map((Way, index) => (
      <Way key={index} />
    ))}
  </>
);

function choose(): void {
  void chooseFiles({ multiple: true }).then(openFiles);
  closeDialog();
}

export const showOpen = () =>
  showDialog(
    "Open",
    <>
      <p>
        Muster opens its own characters, campaigns, house rules and backups, Arena's saves, and those of the
        Song of Swords builder by Glidias.
      </p>
      <p>
        <Button kind="primary" icon="open" onClick={choose}>
          Choose files
        </Button>
      </p>
      <Others name="waysIn" />
    </>,
  );

function backUp(): void {
  closeDialog();
  downloadBackup();
}

export const showExport = () =>
  showDialog(
    "Export",
    <>
      <p>A backup is one file with all that this browser keeps. Open it on any device to have it there.</p>
      <p>
        <Button kind="primary" icon="download" onClick={backUp}>
          Back up all
        </Button>
      </p>
      <Others name="waysOut" />
    </>,
  );
