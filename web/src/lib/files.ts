/** A name that every system accepts for a file. */
export const fileName = (name: string, extension: string) =>
  `${
    Array.from(name.replace(/[\p{C}<>:"/\\|?*\s.]+/gu, " ").trim())
      .slice(0, 60)
      .join("") || "character"
  }.${extension}`;

export function download(name: string, content: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks the user for files. Never settles if they cancel. */
export function chooseFiles(
  options: { multiple?: boolean; webkitdirectory?: boolean } = {},
): Promise<File[]> {
  const id = "file-chooser";
  const input = Object.assign(document.createElement("input"), {
    id,
    type: "file",
    hidden: true,
    ...options,
  });
  // iOS may collect an input that is not in the page before it has answered. This one stays until the next.
  document.getElementById(id)?.remove();
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export const base64Of = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

export const mebibyte = 1 << 20;

/** What to tell a user who chose another kind of file. */
interface Expected {
  /** What to look for in an archive. */
  inside: string;
  /** How to save it as UTF-8. */
  saving: string;
}

const anyFile: Expected = { inside: "SAVEENGN file or the character", saving: "Save it as UTF-8." };

function refuseContainers(bytes: Uint8Array, { inside }: Expected): void {
  const startsWith = (...mark: number[]) => mark.every((byte, at) => bytes[at] === byte);
  const isZip = startsWith(0x50, 0x4b, 3, 4);
  if (
    startsWith(0xd0, 0xcf, 0x11, 0xe0) ||
    (isZip && /xl\/|opendocument|\.iwa/.test(new TextDecoder().decode(bytes)))
  )
    throw new Error("it is a workbook. Save the sheet as CSV, and open that.");
  if (isZip) throw new Error(`it is a ZIP archive. Unpack it, and open the ${inside} inside.`);
}

/** A file's text, from UTF-8 or UTF-16. Throws an error in words for the user. */
export async function readText(file: Blob, limit = mebibyte, expected = anyFile): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, limit).arrayBuffer());
  refuseContainers(bytes, expected);
  if (file.size > limit) throw new Error(`it is larger than the limit of ${limit / mebibyte} MiB.`);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not UTF-8 text. ${expected.saving}`);
  }
}
