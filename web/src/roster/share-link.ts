// A share link is `#/share/1/DATA`: the character's file, deflated and in base64url. The 1 is its format.
import { base64Of, mebibyte } from "../lib/files";

/** Longer links are cut short by many of the programs that they are sent through. */
export const safeLinkLength = 8000;

/** Rules and invitations are packed the same way, for another `page`. */
export async function shareAddress(text: string, page = "share"): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = base64Of(new Uint8Array(await new Response(packed).arrayBuffer()));
  return `#/${page}/1/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpack(data: string): Promise<string | undefined> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > mebibyte) return void reader.cancel();
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

/** The file in a link. Throws an error in words for the user. */
export async function sharedText([format, data = ""]: string[]): Promise<string> {
  if (Number(format) > 1) throw new Error("It was made by a newer Muster than this one.");
  // A link at the end of a sentence often takes the punctuation with it.
  const text = await unpack(/^[\w-]*/.exec(data)?.[0] ?? "").catch(() => {
    throw new Error("It is cut short or was changed on the way. Ask for it again, or for the file.");
  });
  if (text === undefined) throw new Error("It unpacks to more than the limit of 1 MiB.");
  return text;
}
