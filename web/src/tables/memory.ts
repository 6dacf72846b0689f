// The links that this browser has followed. A page's address holds a local key in place of its token, so the
// token shows neither on a shared screen nor in the footer of a printed page.
import { local } from "../lib/local";
import { newId } from "../store/roster";
import type { JsonFile, Place } from "./api";

export interface Remembered {
  role: "gm" | "seat";
  token: string;
  /** Missing until the server has accepted the token. */
  name?: string;
  game?: string;
  /** For a seat: the last that the server said, so that building can go on without it. */
  place?: Place;
  /** For a seat: the join token that led to it. */
  invitation?: string;
  /** For a seat: the last revision of its character that this browser made or was shown. */
  version?: number;
  /** For a seat: that revision's file, and the one that is on its way to become the next. */
  base?: JsonFile;
  sent?: JsonFile;
  /** For a seat: the rules before the changes that the player has not dismissed yet. */
  earlierRules?: JsonFile;
  /** For a seat: the table's version when they last dismissed such a notice. */
  rulesSeen?: number;
}

const prefix = "table.";

export const isToken = (text: string) => /^[\w-]{32}$/.test(text);

export function recall(key: string): Remembered | undefined {
  const record = local.get(prefix + key) as Partial<Remembered> | null | undefined;
  return typeof record?.token === "string" ? (record as Remembered) : undefined;
}

export const allRemembered = () =>
  local.keys(prefix).flatMap((stored) => {
    const key = stored.slice(prefix.length);
    const record = recall(key);
    return record ? [{ key, ...record }] : [];
  });

/** Gives the link's key. Where storage is blocked, that is the token itself. */
export function remember(record: Remembered): string {
  const known = allRemembered().find(({ role, token }) => role === record.role && token === record.token);
  if (known) return known.key;
  const key = newId();
  local.set(prefix + key, record);
  return recall(key) ? key : record.token;
}

export function amend(key: string, changes: Partial<Remembered>): void {
  const record = recall(key);
  if (record) local.set(prefix + key, { ...record, ...changes });
}

export const forget = (key: string) => local.remove(prefix + key);

export const tokenOf = (key: string) => recall(key)?.token ?? key;
