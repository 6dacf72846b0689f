// Feeds the engine the parts of a copy of Arena that it asks for. Its archive is too large to hand over whole.
import { ask } from "../../engine/engine";
import type { Need, OfFolder, OrNeeds, Reply } from "../../engine/types";
import { base64Of } from "../../lib/files";
import type { Contents } from "./game-folder";

/** The game's own folder, as the player chose it just now. */
export interface ChosenFolder {
  name: string;
  /** By name in capitals. */
  files: Map<string, File>;
}

const folderOf = (file: File) => file.webkitRelativePath.split("/").slice(0, -1).join("/");

/** Installers put the game a level or two down, so the folder that holds its archive is looked for. */
export function gameFolderIn(files: File[]): ChosenFolder {
  const archives = files.filter(({ name }) => name.toUpperCase() === "GLOBAL.BSA").map(folderOf);
  const [nearest] = archives.sort((a, b) => a.length - b.length);
  const name = nearest ?? files[0]?.webkitRelativePath.split("/")[0] ?? "";
  const inside = files.filter((file) => folderOf(file) === name);
  return { name, files: new Map(inside.map((file) => [file.name.toUpperCase(), file])) };
}

async function partFor(need: Need, file?: File): Promise<OfFolder["parts"][number]> {
  if (!file) return need;
  const slice = file.slice(need.offset, need.offset + need.length);
  const bytes = await slice.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Choose the folder again.`);
  });
  return { ...need, size: file.size, base64: base64Of(new Uint8Array(bytes)) };
}

/** An operation that reads the folder. Throws an error in words for the user. */
export async function askAbout<T extends object>(
  { files }: ChosenFolder,
  request: (parts: OfFolder["parts"]) => Reply<OrNeeds<T>>,
): Promise<T> {
  const parts: OfFolder["parts"] = [];
  for (;;) {
    const { result, error } = request(parts);
    if (error) throw new Error(error.message);
    if (!("needs" in result)) return result;
    parts.push(...(await Promise.all(result.needs.map((need) => partFor(need, files.get(need.name))))));
  }
}

export async function readFolder(folder: ChosenFolder): Promise<Contents> {
  const { portraits, quiz, fragments, notes } = await askAbout(folder, (parts) =>
    ask("arena_install", { parts }),
  );
  return { format: 1, name: folder.name, portraits, quiz, fragments, notes };
}
