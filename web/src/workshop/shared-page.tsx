import { useMemo } from "preact/hooks";
import { navigate } from "../lib/router";
import { ArrivalOffer } from "../roster/arrival";
import { BrokenLink, useLinked } from "../roster/linked";
import { sharedText } from "../roster/share-link";
import { Button } from "../ui/button";
import { PageFrame } from "../ui/page";
import { Changes } from "./changes";
import { type Overview, overviewOf } from "./door";
import { addressOfSet, keepSet } from "./sets";
import { arrivalOf } from "./travel";

async function read(path: string[]): Promise<Overview> {
  const { result, error } = overviewOf(await sharedText(path));
  if (error) throw new Error(error.message);
  return result;
}

/** `#/shared-rules/1/DATA`, packed as a character's link is. */
export function SharedPage({ path }: { path: string[] }) {
  const opened = useLinked(path, read);
  const arrival = useMemo(() => (typeof opened === "object" ? arrivalOf(opened.rules) : undefined), [opened]);
  if (!opened) return null;
  if (typeof opened === "string") return <BrokenLink reason={opened} />;
  const go = (address: string) => navigate(address, { replace: true });
  const title = opened.rules.name ?? "House rules";
  return (
    <PageFrame title={title}>
      <div class="stack">
        <h1>{title}</h1>
        {arrival ? (
          <ArrivalOffer arrival={arrival} onDone={go} />
        ) : (
          <>
            <p>
              These are house rules for Song of Swords. Keep them, and you can choose them for any character.
            </p>
            <Changes overview={opened} />
            <p>
              <Button kind="primary" onClick={() => go(addressOfSet(keepSet(opened.rules)))}>
                Keep these rules
              </Button>
            </p>
          </>
        )}
      </div>
    </PageFrame>
  );
}
