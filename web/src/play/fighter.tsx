import type { ComponentChildren } from "preact";
import type { Session } from "../store/session";
import { Pool, Stamina, Vitals } from "./pool";
import { Tests } from "./tests";
import { played } from "./types";
import { Weapons } from "./weapons";
import { WoundBody, WoundList } from "./wounds";

interface Props {
  session: Session;
  /** Their name, since whoever looks at this runs several. */
  whose: string;
  /** Comes last. */
  children: ComponentChildren;
}

/** All that a fight needs of one character, on one page. */
export function Fighter({ session: any, whose, children }: Props) {
  const session = played(any);
  return (
    <>
      <Vitals session={session} />
      <div class="fighter-columns">
        <div class="stack">
          <WoundBody session={session} whose={whose} />
          <WoundList session={session} whose={whose} />
        </div>
        <div class="stack">
          <Pool session={session} />
          <Weapons session={session} />
          <Stamina session={session} />
        </div>
        <div class="stack">
          <details>
            <summary>Skills and other rolls</summary>
            <Tests session={session} />
          </details>
          {children}
        </div>
      </div>
    </>
  );
}
