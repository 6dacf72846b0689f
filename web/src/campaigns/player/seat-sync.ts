// Keeps a seat's character and the table in step. It has no timer and knows no page: whoever owns it calls `run`.
import { signal } from "@preact/signals";
import { dequal } from "dequal";
import type { AtTable, Reply, ResultOf } from "../../engine/types";
import { type Change, type Doc, parsed } from "../../store/document";
import type { Documents } from "../../store/documents";
import type { Award, JsonFile, Lineage, Place } from "../api";
import type { ServerError } from "../connection";
import type { Live } from "../live";
import { baseFor, descends, extended, nextOf, type Trail, trailIn } from "../trail";

export interface Seated {
  trail?: Trail;
  /** Set where it began as the table's copy, and not as the player's work. */
  fetched?: true;
}

export interface SeatSurroundings {
  live: Live<Place>;
  /** The seat's character is among them, under the key of its link. */
  characters: Pick<Documents<Seated>, "changeLatest">;
  /** Names this browser's writes. Its tabs share it, and no other browser has it. */
  device: string;
  atTable: (request: AtTable) => Reply<ResultOf<"at_table", AtTable>>;
  /** Hears of the awards that came or went. */
  onAwards?: (awards: Award[]) => void;
}

interface Outgoing {
  body?: { revision: number; lineage: Lineage; character: JsonFile };
  text: string;
  awards: Award[];
  waiting: string[];
  unreadable?: string;
}

/** How often one run tries again after another device has come between. */
const rounds = 4;

/** The player's own file, as the table has it. */
export const theirsIn = ({ seat }: Place): JsonFile | undefined => seat.draft ?? seat.character;

/** A file for the trail, which need not hold the table's rules over and over. */
const brief = (file: JsonFile) => JSON.stringify({ ...file, rules: undefined });

/** For a browser that has no character of this seat yet. `blank` is what it starts from if the table has none. */
export function firstTrail(place: Place, blank: string): Trail {
  const { lineage = {} } = place.seat;
  return {
    seen: lineage,
    versions: [{ lineage, text: brief(theirsIn(place) ?? parsed(blank)), received: true }],
  };
}

export class SeatSync {
  /** Why the table does not take this browser's file. */
  readonly refusal = signal<string>();
  /** Whether an award waits because the character's file has no room for it. */
  readonly isFull = signal(false);
  /** The text that the table refused, so that it is not sent over and over. */
  private refused?: string;
  private respelt?: { place: Place; text: string };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly around: SeatSurroundings) {}

  /** Takes in what the table last showed, and sends what it lacks. A failure shows in `refusal`, or in `live`. */
  run(): Promise<void> {
    return this.inTurn(async () => {
      try {
        if (await this.isUpToDate()) await this.exchange(false);
      } catch (error) {
        const { isPassing, isFinal, code, message } = error as ServerError;
        if (!isPassing && !isFinal && code !== "stale") this.refuse(message);
      }
    });
  }

  /** Rejects with the reason. */
  handIn(): Promise<void> {
    return this.inTurn(async () => {
      const { live } = this.around;
      if (live.problem ?? !live.value) await live.refresh();
      if (live.problem) throw live.problem;
      await this.exchange(true);
    });
  }

  /** Whether the table has this text of the character. */
  isShared(place: Place, text: string): boolean {
    const theirs = theirsIn(place);
    if (!theirs) return false;
    if (dequal(theirs, parsed(text))) return true;
    // It may only be spelt otherwise, or hold earlier rules.
    if (this.respelt?.place !== place) this.respelt = { place, text: this.seated(place, brief(theirs)) };
    return this.respelt.text === text;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private refuse(reason: string | undefined): void {
    this.refusal.value = reason;
    this.around.live.isBehind = !!reason;
  }

  /**
   * Looks again before the table's awards or rules change the character. What a hidden tab last saw may be older
   * than what another tab has stored, and the two would undo each other without end.
   */
  private async isUpToDate(): Promise<boolean> {
    const { live, characters } = this.around;
    const place = live.value;
    if (!place || live.problem) return false;
    const found = { wouldChange: false };
    await characters.changeLatest(live.key, (doc) => {
      found.wouldChange = this.outgoing(doc, place, false).text !== doc.text;
      return undefined;
    });
    if (found.wouldChange) await live.refresh();
    return !live.problem;
  }

  private async exchange(handingIn: boolean): Promise<void> {
    const { live, characters, onAwards } = this.around;
    for (let round = 1; round <= rounds && live.value; round++) {
      const place = live.value;
      const { lineage = {} } = place.seat;
      const found: { outgoing?: Outgoing } = {};
      await characters.changeLatest(live.key, (doc) => this.received(doc, place));
      await characters.changeLatest(live.key, (doc) => {
        const { text, body } = (found.outgoing = this.outgoing(doc, place, handingIn));
        // It is on the trail before it leaves, for its answer may never come.
        const version = body && { lineage: body.lineage, text: brief(body.character) };
        return { text, about: version && { trail: extended(trailIn(doc.about.trail), version, lineage) } };
      });
      if (!found.outgoing) return;
      const { body, text, awards, waiting, unreadable } = found.outgoing;
      if (awards.length > 0) onAwards?.(awards);
      this.isFull.value = waiting.length > 0;
      if (unreadable) throw new Error(unreadable);
      if (!body) {
        if (text !== this.refused) this.refuse(undefined);
        return;
      }
      try {
        await (handingIn
          ? live.send("PUT seat/character", { ...body, version: place.seat.version })
          : live.send("PUT seat/play", body));
        this.refused = undefined;
        handingIn = false;
      } catch (error) {
        const { code } = error as ServerError;
        if (!handingIn && (code === "unreadable" || code === "too_large")) this.refused = text;
        if (code !== "stale" || round === rounds) throw error;
      }
    }
  }

  /** Under the table's present rules, so that a change of them is never taken for an edit. */
  private seated({ table }: Place, character: string): string {
    return this.around.atTable({ table, character }).result?.text ?? character;
  }

  /** Merges the table's version in, unless this browser has every write of it already. */
  private received(doc: Doc<Seated>, place: Place): Change<Seated> | undefined {
    const [theirs, trail, { lineage = {} }] = [theirsIn(place), trailIn(doc.about.trail), place.seat];
    if (!theirs || descends(trail.seen, lineage)) return undefined;
    const [base, text] = [baseFor(trail, lineage), brief(theirs)];
    return {
      text: this.seated(place, doc.text),
      merge: { base: base && this.seated(place, base.text), theirs: this.seated(place, text) },
      about: { trail: extended(trail, { lineage, text, received: true }, lineage) },
    };
  }

  /** The character with its awards, and the write that the table needs, if any. */
  private outgoing(doc: Doc<Seated>, place: Place, handingIn: boolean): Outgoing {
    const { table, seat } = place;
    const { awards = [] } = seat;
    const given = awards.length > 0 && { awards, earlier: seat.character };
    const { result, error } = this.around.atTable({ table, character: doc.text, ...given });
    if (error) return { text: doc.text, awards: [], waiting: [], unreadable: error.plain };
    const { text, changed, waiting } = result;
    const had = (id: string) => doc.text.includes(JSON.stringify(id));
    // One that was only mended is no news.
    const news = awards.filter(({ id, withdrawn }) => changed.includes(id) && (withdrawn || !had(id)));
    const unconfirmed = awards.some(({ id, arrived }) => !arrived && !waiting.includes(id));
    const needed = handingIn || (text !== this.refused && (unconfirmed || !this.isShared(place, text)));
    const lineage = nextOf(trailIn(doc.about.trail), this.around.device);
    return {
      text,
      awards: news,
      waiting,
      body: needed ? { revision: seat.revision, lineage, character: parsed(text) } : undefined,
    };
  }
}
