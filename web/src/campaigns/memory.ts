// The links that this browser has followed. A page's address holds a local key in place of its token, so the
// token shows neither on a shared screen nor in the footer of a printed page.
import { untracked } from "@preact/signals";
import { store } from "../store/browser";
import type { JsonFile, Place } from "./api";
import type { AwardLog } from "./gm/award-log";
import { apiBase } from "./server";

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
  /** For a seat: the rules before the changes that the player has not dismissed yet. */
  earlierRules?: JsonFile;
  /** For a seat: the table's version when they last dismissed such a notice. */
  rulesSeen?: number;
  /** For a game master: the table's id. */
  table?: string;
  /** For a game master. */
  log?: AwardLog;
}

export const links = store.of<Remembered>("link");

export const isToken = (text: string) => /^[\w-]{32}$/.test(text);

export const recall = (key: string): Remembered | undefined => untracked(() => links.get(key))?.about;

export const allRemembered = () => links.all().map(({ id, about }) => ({ key: id, ...about }));

/** On a static host a link from a backup leads nowhere. */
export const gmLinkOf = (table: string | undefined) =>
  table && apiBase ? allRemembered().find((link) => link.role === "gm" && link.table === table) : undefined;

/** Gives the link's key. Where storage is blocked, that is the token itself. */
export function remember(record: Remembered): string {
  const known = untracked(allRemembered).find(
    ({ role, token }) => role === record.role && token === record.token,
  );
  if (known) return known.key;
  if (untracked(() => store.trouble) === "blocked") return record.token;
  const { id } = links.add({ about: record });
  void store.save();
  return id;
}

export function amend(key: string, changes: Partial<Remembered>): void {
  links.change(key, { about: changes });
  void store.save();
}

export const forget = (key: string) => links.erase(key);

/** A component that shows it is drawn again when it is replaced. */
export const tokenOf = (key: string) => links.get(key)?.about.token ?? key;
