import type { ChangedMembers, Changes } from "./types";

type Members = Record<string, unknown>;

const memberAfter = (before: unknown, changed: ChangedMembers, key: string | number) =>
  Object.hasOwn(changed, key)
    ? withChanges((before as Members)[key], changed[key] as Changes)
    : (before as Members)[key];

/** A copy of `before` with the changes made. What they leave alone is the very same object, and so quick to compare. */
export function withChanges(before: unknown, changes: Changes): unknown {
  if (!Array.isArray(changes)) {
    const after = (Array.isArray(before) ? before.slice() : { ...(before as Members) }) as Members;
    for (const key in changes) after[key] = withChanges(after[key], changes[key] as Changes);
    return after;
  }
  if (changes.length === 1) return changes[0];
  const [changed, shape] = changes;
  return typeof shape === "number"
    ? Array.from({ length: shape }, (_, at) => memberAfter(before, changed, at))
    : Object.fromEntries(shape.map((key) => [key, memberAfter(before, changed, key)]));
}
