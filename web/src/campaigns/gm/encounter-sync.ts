// Keeps a game master's encounters and their table in step, as seat-sync.ts does a character. It has no timer.
import { signal } from "@preact/signals";
import { dequal } from "dequal";
import { type Change, type Doc, parsed } from "../../store/document";
import type { Documents } from "../../store/documents";
import type { JsonFile, Lineage, ListedEncounter, Party } from "../api";
import type { ServerError } from "../connection";
import type { Live } from "../live";
import { baseFor, descends, extended, nextOf, type Trail, trailIn } from "../trail";

export interface Synced {
  table?: string;
  /** With the table that it was laid at, since an encounter can move to another. */
  trail?: Trail & { table?: string };
  fetched?: true;
}

interface Surroundings {
  live: Live<Party>;
  encounters: Documents<Synced>;
  /** Names this browser's writes. */
  device: string;
}

/** In a trail, the text of a version that is in the bin. */
const gone = "";
const rounds = 4;

const trailOf = ({ about: { table, trail } }: Doc<Synced>) =>
  trailIn(trail?.table === table ? trail : undefined);

export class EncounterSync {
  /** Why the table lacks something of this browser's. */
  readonly refusal = signal<string>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly around: Surroundings) {}

  run(): Promise<void> {
    const done = this.queue.then(() => this.exchangeAll());
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async exchangeAll(): Promise<void> {
    const { live, encounters } = this.around;
    const party = live.value;
    if (!party || live.problem) return;
    const own = encounters.allEvenBinned().filter(({ about }) => about.table === party.table.id);
    let refusal: string | undefined;
    for (const id of new Set([...own, ...(party.encounters ?? [])].map(({ id }) => id))) {
      try {
        await this.exchange(id, party.table.id);
      } catch (error) {
        const { isPassing, isFinal, message } = error as ServerError;
        if (isPassing || isFinal) return;
        refusal = message;
      }
    }
    this.refusal.value = refusal;
  }

  private async exchange(id: string, table: string): Promise<void> {
    const { live, encounters, device } = this.around;
    for (let round = 1; ; round++) {
      const listed = live.value?.encounters?.find((encounter) => encounter.id === id);
      const lineage = listed ? await this.receive(listed, table) : {};
      const found: { body?: object } = {};
      await encounters.changeLatest(id, (doc) => {
        const [trail, text] = [trailOf(doc), doc.binned ? gone : doc.text];
        const theirs = listed ? baseFor(trail, lineage)?.text : gone;
        const isShared = theirs === text || (!!theirs && !!text && dequal(parsed(theirs), parsed(text)));
        const isDue = doc.about.table === table && descends(trail.seen, lineage) && !isShared;
        const next = nextOf(trail, device);
        found.body = isDue
          ? { id, lineage: next, ...(text ? { encounter: parsed(text) } : { gone: true }) }
          : undefined;
        // It is on the trail before it leaves, for its answer may never come.
        return (
          found.body && { about: { trail: { ...extended(trail, { lineage: next, text }, lineage), table } } }
        );
      });
      try {
        if (found.body) await live.send("PUT table/encounters", found.body);
        return;
      } catch (error) {
        if ((error as ServerError).code !== "stale" || round === rounds) throw error;
      }
    }
  }

  /** Takes the table's version in, unless this browser has every write of it. Gives that version's lineage. */
  private async receive(listed: ListedEncounter, table: string): Promise<Lineage> {
    const { live, encounters } = this.around;
    const { id } = listed;
    // A copy from the campaign's file, made before it went online.
    if (encounters.evenBinned(id)?.about.table === undefined) encounters.change(id, { about: { table } });
    const known = encounters.evenBinned(id);
    if (known ? known.about.table !== table || descends(trailOf(known).seen, listed.lineage) : listed.gone)
      return listed.lineage;
    const { lineage, encounter } = listed.gone
      ? { lineage: listed.lineage, encounter: undefined }
      : await live.read<{ lineage: Lineage; encounter: JsonFile }>(`table/encounters/${listed.number}`);
    const text = encounter ? JSON.stringify(encounter) : gone;
    const version = { lineage, text, received: true };
    if (!encounters.evenBinned(id)) {
      const trail = { seen: lineage, versions: [version], table };
      encounters.add({ id, text, about: { table, trail, fetched: true } });
      return lineage;
    }
    const found = { isUnchanged: false };
    await encounters.changeLatest(id, (doc): Change<Synced> | undefined => {
      const trail = trailOf(doc);
      found.isUnchanged = false;
      if (descends(trail.seen, lineage)) return undefined;
      const base = baseFor(
        { ...trail, versions: trail.versions.filter((old) => old.text !== gone) },
        lineage,
      )?.text;
      found.isUnchanged = base !== undefined && dequal(parsed(base), parsed(doc.text));
      return {
        merge: encounter && { base, theirs: text },
        about: { trail: { ...extended(trail, version, lineage), table } },
      };
    });
    // Work on one device outweighs a deletion on another.
    if (encounter) encounters.restore(id);
    else if (found.isUnchanged) encounters.bin(id);
    return lineage;
  }
}
