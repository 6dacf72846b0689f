import { downloadZip } from "client-zip";
import { download, fileName } from "../../lib/files";
import type { Session } from "../../store/session";
import type { Arena } from "../types";
import { askAbout, type ChosenFolder } from "./read-folder";

export interface Slot {
  number: number;
  empty: boolean;
  /** Whose new game it holds, where it can be copied. */
  character?: string;
  /** Why it cannot. */
  objection?: string;
}

interface NewSlot {
  extension: string;
  /** Each is a copy of the folder's file `source`, unless it has bytes of its own. */
  files: { source: string; base64?: string }[];
  directions: string[];
  notes: string[];
}

const namesIn = ({ files }: ChosenFolder) => [...files.keys()];

export const slotsIn = ({ view, rules }: Session<Arena>, folder: ChosenFolder) =>
  askAbout<{ slots: Slot[] }>(folder, "arena_slots", {
    character: view.text,
    rules,
    names: namesIn(folder),
  }).then(({ slots }) => slots);

/** Downloads the new slot as a ZIP, and gives what the player should be told. */
export async function downloadSlot(session: Session<Arena>, folder: ChosenFolder, from: number, to: number) {
  const { text, form } = session.view;
  const request = { character: text, rules: session.rules, names: namesIn(folder), from, to };
  const slot = await askAbout<NewSlot>(folder, "arena_save", request);
  const entries = slot.files.map(({ source, base64 }) => {
    const old = folder.files.get(source) as File;
    return {
      name: old.name.replace(/\.0\d$/, slot.extension),
      input: base64 ? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) : old,
    };
  });
  const readMe = [...slot.directions.map((step, at) => `${at + 1}. ${step}`), "", ...slot.notes, ""];
  const zip = await downloadZip([
    ...entries,
    { name: "READ ME FIRST.txt", input: readMe.join("\r\n") },
  ]).blob();
  download(fileName(form.name, "zip"), zip, "application/zip");
  return slot;
}
