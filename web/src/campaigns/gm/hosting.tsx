// Starting a table, which on a server that others can reach needs the host's link.
import { useLayoutEffect } from "preact/hooks";
import { local } from "../../lib/local";
import { navigate } from "../../lib/router";
import { DeadEnd } from "../../ui/page";
import { toast } from "../../ui/toast";
import type { JsonFile, Table } from "../api";
import { isToken, remember } from "../memory";
import { writeLasting } from "../writes";

/** Kept outside the store, so that no backup passes it on. */
function hostToken(): string | undefined {
  const token = local.get("host");
  return typeof token === "string" ? token : undefined;
}

/** `#/host/TOKEN`. */
export function HostPage({ path: [token = ""] }: { path: string[] }) {
  useLayoutEffect(() => {
    if (!isToken(token)) return;
    local.set("host", token);
    navigate("#/", { replace: true });
    toast("This browser now has the host's link, for putting a campaign online.");
  }, [token]);
  return isToken(token) ? null : (
    <DeadEnd title="This is not a whole link">
      <p>It may have been cut short. Ask whoever runs this server for the host's link again.</p>
    </DeadEnd>
  );
}

/** Goes to the new table, once `onStarted` has had its id. */
export const startTable = (name: string, game: string, rules: JsonFile, onStarted: (table: string) => void) =>
  writeLasting<{ gm_token: string; table: Table }>(
    "POST tables",
    hostToken(),
    { name, game, rules },
    ({ gm_token: token, table }) => {
      const key = remember({ role: "gm", token, name, game, table: table.id });
      onStarted(table.id);
      navigate(`#/gm/${key}`, { replace: true });
    },
  );
