import { untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Connection } from "./connection";
import { Live } from "./live";
import { tokenOf } from "./memory";
import { apiBase } from "./server";

/** Short enough for all to see a roll within two seconds. A look that finds nothing new costs the server one row. */
const interval = 1000;

export const connection = new Connection(apiBase ?? "");

/** Keeps looking for as long as the page is in view. */
export function useLive<T>(key: string, path: string): Live<T> {
  const live = useMemo(
    () => new Live<T>(key, path, connection, () => untracked(() => tokenOf(key))),
    [key, path],
  );
  useEffect(() => {
    const look = () => {
      if (!document.hidden && !live.problem?.isFinal) void live.refresh();
    };
    void live.refresh();
    const timer = setInterval(look, interval);
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
      removeEventListener("online", look);
    };
  }, [live]);
  return live;
}
