import { openCharacter } from "../engine/engine";
import { loadGames, slot } from "../extensions";
import { mebibyte, readText } from "../lib/files";
import { navigate } from "../lib/router";
import { count, messageOf } from "../lib/words";
import { addressOf, asAnother, characters, keep } from "../store/characters";
import { toast } from "../ui/toast";
import { showNotes } from "./actions";
import { offerArrivals } from "./arrival";
import { partyAddressAt, partyAddressOf, receiveCharacter, type Received } from "./receive";
import { asBackup, restore } from "./restore";

interface Opened {
  entries: Received[];
  notes: string[];
}

const backupLimit = 64 * mebibyte;

const lineLimit = 1000;

/** Undefined unless the file has a character on each line, as a download of NPCs does. */
function openLines(text: string): Opened | undefined {
  const lines = text.split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim());
  if (filled.length < 2 || !openCharacter(filled[0]).result) return undefined;
  if (filled.length > lineLimit) throw new Error("it has more than 1,000 characters, which is the limit.");
  const opened: Opened = { entries: [], notes: [] };
  for (const [at, line] of lines.entries()) {
    if (!line.trim()) continue;
    const { result, error } = openCharacter(line);
    if (error) opened.notes.push(`Line ${at + 1} was left out: ${error.message}`);
    else opened.entries.push(receiveCharacter(result, "From a file"));
  }
  // Foes who were drawn under a campaign's rules are not its party.
  for (const { added } of opened.entries) if (added) characters.change(added.id, { about: { campaign: "" } });
  return opened;
}

async function openFile(file: File, origin = "From a file"): Promise<Opened> {
  for (const importer of slot("binaryImporters")) {
    const imported = await importer(file);
    if (imported?.error) throw new Error(imported.error.message);
    if (imported?.result)
      return { entries: [{ added: keep(asAnother(imported.result), { origin: "Imported" }) }], notes: [] };
  }
  const text = await readText(file, backupLimit);
  const backup = asBackup(text);
  if (backup) {
    const { summary, problems } = restore(backup);
    toast(summary);
    return { entries: [], notes: problems };
  }
  const several = openLines(text);
  if (several) return several;
  if (file.size > mebibyte) throw new Error("it is larger than the limit of 1 MiB for a character.");
  const own = openCharacter(text);
  if (own.result) return { entries: [receiveCharacter(own.result, origin)], notes: [] };
  for (const importer of slot("importers")) {
    const imported = await importer(text);
    if (imported?.error) throw new Error(imported.error.message);
    if (!imported) continue;
    const { view, notes } = imported.result;
    const again = "About the import, in the character's menu, shows this again.";
    return {
      entries: [{ added: keep(asAnother(view), { origin: "Imported", notes }) }],
      notes: notes.length ? [...notes, again] : [],
    };
  }
  for (const open of slot("documentOpeners")) {
    if (await open(text, file.name)) return { entries: [], notes: [] };
  }
  throw new Error(own.error.message);
}

function announce({ entries, notes }: Opened, { alone = true, failed = false } = {}): void {
  const added = entries.flatMap((entry) => entry.added ?? []);
  const had = entries.flatMap((entry) => entry.same ?? []);
  const arrivals = entries.flatMap((entry) => entry.arrival ?? []);
  const only = entries.length === 1 && alone ? entries[0] : undefined;
  const character = only?.added ?? only?.same;
  if (character) navigate(partyAddressOf(character) ?? addressOf(character));
  if (only?.same)
    toast("You already have this character.", { label: "Keep both", run: () => navigate(only.keepBoth()) });
  else if (!character && added.length + had.length > 0)
    toast(
      `Opened ${count(added.length, "character")}.${had.length > 0 ? ` You already had ${had.length}.` : ""}`,
    );
  if (arrivals.length > 0)
    offerArrivals(arrivals, {
      notes,
      then: only && ((address) => navigate(partyAddressAt(address) ?? address)),
    });
  else if (notes.length > 0)
    showNotes(failed ? "A file could not be opened" : "About what was opened", notes);
}

/** Opens a link, or text as it would a file. Throws an error in words for the user, and otherwise calls `onRead` first. */
export async function openPasted(text: string, onRead: () => void): Promise<void> {
  const [, link] = /^\s*\S*(#\/(?:share|shared-rules|invite)\/\S+)\s*$/.exec(text) ?? [];
  if (link) {
    onRead();
    navigate(link);
    return;
  }
  await loadGames();
  const opened = await openFile(new File([text], ""), "Pasted");
  onRead();
  announce(opened);
}

/** Opens character files and backups. One that cannot be read is reported, and the others still open. */
export async function openFiles(files: File[]): Promise<void> {
  const entries: Received[] = [];
  const lines: string[] = [];
  let failed = false;
  await loadGames();
  for (const file of files) {
    try {
      const { entries: added, notes } = await openFile(file);
      entries.push(...added);
      lines.push(...notes.map((note) => (files.length > 1 ? `${file.name}: ${note}` : note)));
    } catch (error) {
      failed = true;
      lines.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  announce({ entries, notes: lines }, { alone: files.length === 1, failed });
}
