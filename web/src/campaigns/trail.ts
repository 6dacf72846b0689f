// The versions of a seat's character, or of an encounter, that this browser has sent or received. The latest of them that the table's
// version descends from is the base of a merge. That one rule covers a write whose answer was lost, a write that
// never landed, and a server that has gone back to a backup.
import type { Lineage } from "./api";

export interface Version {
  lineage: Lineage;
  text: string;
  /** Whether it came from the table. */
  received?: boolean;
}

export interface Trail {
  /** Every write that this browser's character has taken in. */
  seen: Lineage;
  /** The oldest first. */
  versions: Version[];
}

/** The trail is saved with every edit, so it is kept short. */
const most = { versions: 24, characters: 150_000 };

export const descends = (later: Lineage, earlier: Lineage) =>
  Object.entries(earlier).every(([device, count]) => (later[device] ?? 0) >= count);

const joined = (one: Lineage, other: Lineage): Lineage => ({
  ...one,
  ...Object.fromEntries(Object.entries(other).filter(([device, count]) => count > (one[device] ?? 0))),
});

export const baseFor = ({ versions }: Trail, table: Lineage) =>
  versions.filter(({ lineage }) => descends(table, lineage)).at(-1);

/** The lineage of this device's next write. */
export const nextOf = ({ seen }: Trail, device: string): Lineage => ({
  ...seen,
  [device]: (seen[device] ?? 0) + 1,
});

/**
 * Old versions go, but for the base with the `table` as it is, and the last that was received: after a restore,
 * that is where the other device goes on from.
 */
export function extended(trail: Trail, version: Version, table: Lineage): Trail {
  const all = { seen: joined(trail.seen, version.lineage), versions: [...trail.versions, version] };
  const needed = [version, baseFor(all, table), all.versions.filter(({ received }) => received).at(-1)];
  let room = most.characters;
  const recent = all.versions
    .slice(-most.versions)
    .reverse()
    .filter(({ text }) => (room -= text.length) >= 0);
  return { ...all, versions: all.versions.filter((kept) => needed.includes(kept) || recent.includes(kept)) };
}

/** What is stored may come from a backup that someone edited. */
export function trailIn(stored: unknown): Trail {
  const { seen, versions } = (stored ?? {}) as Partial<Record<keyof Trail, unknown>>;
  const isLineage = (value: unknown): value is Lineage =>
    typeof value === "object" && !!value && Object.values(value).every(Number.isInteger);
  const isVersion = (value: Partial<Version> | null) =>
    typeof value?.text === "string" && isLineage(value.lineage);
  return isLineage(seen) && Array.isArray(versions) && versions.every(isVersion)
    ? { seen, versions: versions as Version[] }
    : { seen: {}, versions: [] };
}
