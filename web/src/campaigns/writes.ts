// Writes that must be sent again under the same key even after a reload.
import { local } from "../lib/local";
import { newWrite, type ServerError, type Write } from "./connection";
import { connection } from "./use-live";

/** Stands in for storage that is blocked or full. */
const inThisTab = new Map<string, Write>();

const placeOf = (route: string, token = "") => `unanswered.${route}.${token}`;

function unanswered(place: string): Write | undefined {
  const stored = local.get(place) as Partial<Write> | null | undefined;
  return typeof stored?.key === "string" ? (stored as Write) : inThisTab.get(place);
}

export const isUnanswered = (route: string, token?: string) => !!unanswered(placeOf(route, token));

export const unansweredBody = (route: string, token?: string): unknown =>
  JSON.parse(unanswered(placeOf(route, token))?.body ?? "null") ?? undefined;

/**
 * For a write that gives out a token or ends one. Its key outlasts a reload, until `keep` has put the answer away
 * or the server has refused.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The caller knows its route's answer.
export async function writeLasting<T>(
  route: string,
  token: string | undefined,
  body: object | undefined,
  keep: (answer: T) => void,
): Promise<void> {
  const place = placeOf(route, token);
  const [wanted, earlier] = [newWrite(route, body), unanswered(place)];
  const sent = earlier && earlier.body === wanted.body ? earlier : wanted;
  const settle = () => {
    inThisTab.delete(place);
    local.remove(place);
  };
  inThisTab.set(place, sent);
  local.set(place, sent);
  try {
    keep(await connection.write<T>(sent, token));
    settle();
  } catch (error) {
    // A busy or failing server has not said that an earlier try came to nothing.
    const { isFinal, code } = error as ServerError;
    if (isFinal || ["unreadable", "too_large", "table_full"].includes(code)) settle();
    throw error;
  }
}
