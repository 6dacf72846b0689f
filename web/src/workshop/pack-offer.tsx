import { useMemo } from "preact/hooks";
import { matches } from "../lib/words";
import type { Session } from "../store/session";
import { Button } from "../ui/button";
import { toast } from "../ui/toast";
import { overviewOf, tableOf } from "./door";

const named = 3;

/** The packs that sell anything, each with the names of its goods. */
const packsWithGoods = () =>
  Object.entries(overviewOf(undefined).result?.offered.packs ?? {}).flatMap(([id, pack]) => {
    const goods = (tableOf({ packs: [id] }, "items").result?.rows ?? []).flatMap((row) =>
      row.pack ? [row.name] : [],
    );
    return goods.length > 0 ? [{ id, ...pack, goods }] : [];
  });

/** For a search of the shop that finds nothing by that name: the packs that are off. */
export function PackOffer({ session, search }: { session: Session; search: string }) {
  const packs = useMemo(packsWithGoods, []);
  const on = session.pick(({ form }) => (form.rules as { packs: string[] }).packs);
  const turnOn = (id: string, name: string) => {
    if (session.set("rules.packs", [...on, id])) toast(`The ${name} pack is on for this character.`);
  };
  return (
    <>
      {packs
        .filter(({ id }) => !on.includes(id))
        .map(({ id, name, about, goods }) => {
          const found = goods.filter((good) => matches(search, good));
          return (
            <div key={id} class="card stack tight">
              <strong>
                The {name} pack has{" "}
                {found.length > 0 ? found.slice(0, named).join(" and ") : `${goods.length} more things`}.
              </strong>
              <p class="hint">{about}</p>
              {session.rules ? (
                <p>Your game master sets the rules, and can turn it on.</p>
              ) : (
                <p>
                  <Button kind={found.length > 0 ? "primary" : "plain"} onClick={() => turnOn(id, name)}>
                    Turn on {name}
                  </Button>
                </p>
              )}
            </div>
          );
        })}
    </>
  );
}
