import { useLayoutEffect, useMemo } from "preact/hooks";
import { useDraft } from "../store/draft";
import type { PlayProps } from "./types";

/** How to forget each value of the dialog that is open. */
const open = new Set<() => void>();

/**
 * As useState, for a dialog's form: the value outlasts the dialog until `forgetTyped`. `subject` says which value of
 * which dialog it is, with the thing that it is about, so that it is not offered once that has changed.
 */
export function useTyped<T>(
  session: PlayProps["session"],
  subject: unknown[],
  initial: T,
): [T, (typed: T) => void] {
  const name = useMemo(
    () => `play.${JSON.stringify([(session.view.character as { id?: string }).id, ...subject])}`,
    [],
  );
  const [typed = initial, set] = useDraft<T>(name);
  useLayoutEffect(() => {
    const forget = () => set(undefined);
    open.add(forget);
    return () => void open.delete(forget);
  }, []);
  return [typed, set];
}

export const forgetTyped = () => open.forEach((forget) => forget());
