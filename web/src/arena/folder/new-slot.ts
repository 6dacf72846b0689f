import { downloadZip } from "client-zip";
import { ask } from "../../engine/engine";
import type { Arena } from "../../engine/types";
import { download, fileName } from "../../lib/files";
import type { Session } from "../../store/session";
import { askAbout, type ChosenFolder } from "./read-folder";

const namesIn = ({ files }: ChosenFolder) => [...files.keys()];

export const slotsIn = ({ view, rules }: Session<Arena>, folder: ChosenFolder) =>
  askAbout(folder, (parts) =>
    ask("arena_slots", { character: view.text, rules, names: namesIn(folder), parts }),
  ).then(({ slots }) => slots);

/** Downloads the new slot as a ZIP, and gives what the player should be told. */
export async function downloadSlot(session: Session<Arena>, folder: ChosenFolder, from: number, to: number) {
  const { text, form } = session.view;
  const request = { character: text, rules: session.rules, names: namesIn(folder), from, to };
  const slot = await askAbout(folder, (parts) => ask("arena_save", { ...request, parts }));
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
