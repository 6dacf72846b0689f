import type { ComponentChildren, ComponentType } from "preact";
import { RefusalNote } from "../editor/refusal";
import { Sheet } from "../editor/sheet";
import { Toolbar } from "../editor/toolbar";
import { count } from "../lib/words";
import type { Session } from "../store/session";
import { Notice } from "../ui/notice";
import { useArrival } from "../ui/page";
import { Company } from "../ui/shared-rolls";
import { StorageNotice } from "../ui/storage-notice";
import { Advancement } from "./advance";
import { FoldOffer } from "./fold";
import { Belongings } from "./gear";
import { JournalPage } from "./journal";
import { Manoeuvres } from "./manoeuvres";
import { Pool, Stamina, Vitals } from "./pool";
import { Tests } from "./tests";
import { played, type PlayProps } from "./types";
import { Weapons } from "./weapons";
import { WoundBody, WoundList } from "./wounds";

const Fight = ({ session }: PlayProps) => (
  <div class="play-columns">
    <div class="stack">
      <Pool session={session} />
      <Company />
      <Weapons session={session} />
    </div>
    <Manoeuvres session={session} />
  </div>
);

const Wounds = ({ session }: PlayProps) => (
  <div class="play-columns">
    <WoundBody session={session} />
    <div class="stack">
      <WoundList session={session} />
      <Stamina session={session} />
    </div>
  </div>
);

interface Part {
  step: string;
  title: string;
  Page: ComponentType<PlayProps>;
  /** What is done here may need a GM's approval, so a table's bar comes first. In a fight it comes last. */
  isRecord?: boolean;
}

const fight: Part = { step: "play", title: "Fight", Page: Fight };
const parts: Part[] = [
  fight,
  { step: "play-wounds", title: "Wounds", Page: Wounds },
  { step: "play-dice", title: "Dice", Page: Tests },
  { step: "play-gear", title: "Gear", Page: Belongings },
  { step: "play-advance", title: "Advance", Page: Advancement, isRecord: true },
  { step: "play-journal", title: "Journal", Page: JournalPage, isRecord: true },
];

function Faults({ session, base }: PlayProps & { base: string }) {
  const { journal, creation } = session.pick(({ form: { errors } }) => ({
    journal: errors.filter(({ section }) => section === "history").length,
    creation: errors.filter(({ section }) => section !== "history").length,
  }));
  if (journal + creation === 0) return null;
  return (
    <Notice tone="warning">
      <p>
        {creation > 0 && <a href={base}>{count(creation, "thing")} to fix in creation. </a>}
        {journal > 0 && <a href={`${base}/play-journal`}>{count(journal, "thing")} to fix in the journal.</a>}
      </p>
    </Notice>
  );
}

const NearlyFull = ({ session }: PlayProps) =>
  session.pick(({ form }) => form.warnings.some(({ code }) => code === "nearly_full")) && (
    <FoldOffer urgent session={session} />
  );

interface Props {
  session: Session;
  base: string;
  step: string;
  bar?: ComponentChildren;
}

/** `#/character/ID/play`, and the same at a table's seat. */
export function PlayScreen({ session: any, base, step, bar }: Props) {
  const session = played(any);
  const part = parts.find((other) => other.step === step) ?? fight;
  useArrival(`${base}/${part.step}`);
  return (
    <div class="play">
      <div class="play-top">
        <Toolbar session={any} place={part.title} />
        <Vitals session={session} />
      </div>
      <nav class="play-dock" aria-label="Play">
        {parts.map(({ step, title }) => (
          <a key={step} href={`${base}/${step}`} aria-current={step === part.step ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <main class="stack">
        <h1 class="unseen">{part.title}</h1>
        <StorageNotice />
        <Faults session={session} base={base} />
        <NearlyFull session={session} />
        {part.isRecord && bar}
        <part.Page session={session} />
        {!part.isRecord && bar}
        <p class="row play-leave">
          <a href={`${base}/sheet`}>Character sheet</a>
          <a href={base}>Back to creation</a>
        </p>
        <RefusalNote session={any} step={step} />
      </main>
      <Sheet session={any} />
    </div>
  );
}
