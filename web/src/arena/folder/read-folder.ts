// Feeds the engine the parts of a copy of Arena that it asks for. Its archive is too large to hand over whole.
import { ask } from "../../engine/engine";
import { base64Of } from "../../lib/files";
import type { Contents } from "./game-folder";

interface Need {
  name: string;
  offset: number;
  length: number;
}

type Answer = Pick<Contents, "portraits" | "quiz" | "notes"> & { needs?: Need[] };

const folderOf = (file: File) => file.webkitRelativePath.split("/").slice(0, -1).join("/");

/** Installers put the game a level or two down, so the folder that holds its archive is looked for. */
function gameFolderIn(files: File[]): string {
  const archives = files.filter(({ name }) => name.toUpperCase() === "GLOBAL.BSA").map(folderOf);
  const [nearest] = archives.sort((a, b) => a.length - b.length);
  return nearest ?? files[0]?.webkitRelativePath.split("/")[0] ?? "";
}

async function partFor(need: Need, file?: File): Promise<object> {
  if (!file) return need;
  const slice = file.slice(need.offset, need.offset + need.length);
  const bytes = await slice.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Choose the folder again.`);
  });
  return { ...need, size: file.size, base64: base64Of(new Uint8Array(bytes)) };
}

/** `files` are all those below the chosen folder. Throws an error in words for the user. */
export async function readFolder(files: File[]): Promise<Contents> {
  const name = gameFolderIn(files);
  const inside = files.filter((file) => folderOf(file) === name);
  const byName = new Map(inside.map((file) => [file.name.toUpperCase(), file]));
  const parts: object[] = [];
  for (;;) {
    const { result, error } = ask<Answer>("arena_install", { parts });
    if (error) throw new Error(error.message);
    const { needs, portraits, quiz, notes } = result;
    if (!needs) return { format: 1, name, portraits, quiz, notes };
    parts.push(
      ...(await Promise.all(needs.map((need) => partFor(need, byName.get(need.name.toUpperCase()))))),
    );
  }
}
