import { batch, effect, signal } from "@preact/signals";
import { ask } from "../../engine/engine";
import type { Session } from "../../store/session";
import { toast } from "../../ui/toast";
import type { Award, JsonFile, Place, ServerError } from "../api";
import type { Live } from "../live";
import { amend, recall } from "../memory";
import { fileAt } from "../rules";
import { fileIn } from "./draft";

/** The engine's comparison of a draft with the file that the table has. */
interface Comparison {
  same: boolean;
  needs_approval: boolean;
  /** The table's file with the draft's play, where that would change it. */
  shared?: JsonFile;
}

/** Long enough to stay out of the way of typing, and to send a few taps as one. */
const pause = 300;

/**
 * Keeps a seat's draft and the table in step: play goes out, and awards and the play of another device come in.
 * All else waits to be handed in.
 */
export class Courier {
  /** Whether the draft has changes that only a hand-in can bring to the table. */
  readonly unhanded = signal(false);
  /** Whether both the draft and the table's file have changed, so that the player must choose. */
  readonly overtaken = signal(false);
  /** Why the game master does not see the latest play. */
  readonly refusal = signal<ServerError>();
  private sending = false;
  private lookedFor?: number;
  /** The play that was last sent, so that what the server refuses is not sent over and over. */
  private tried?: string;
  /** The revision that the draft is in step with, for when storage is blocked. */
  private known: { version?: number; base?: JsonFile; sent?: JsonFile } = {};

  constructor(
    readonly live: Live<Place>,
    readonly session: Session,
    /** As it was last seen, until the server answers. */
    private readonly remembered: Place,
  ) {}

  private get place(): Place {
    return this.live.value ?? this.remembered;
  }

  /** Gives the way to stop. */
  start(): () => void {
    this.reconcile();
    return effect(() => {
      const causes = [this.session.view.text, this.live.value, this.live.problem];
      const timer = setTimeout(() => this.reconcile(), pause, causes);
      return () => clearTimeout(timer);
    });
  }

  async handIn(): Promise<void> {
    const { view } = this.session;
    const { version = this.place.seat.revision } = this.memory();
    await this.send("PUT seat/character", fileIn(view), {
      version: this.place.seat.version,
      revision: version,
      character: view.text,
    });
  }

  takeTheirs(): void {
    const { table, seat } = this.place;
    if (seat.character && this.session.replace(fileAt(table, seat.character))) this.keepOurs();
  }

  keepOurs(): void {
    this.acknowledge(this.place);
    this.reconcile();
  }

  private memory() {
    return recall(this.live.key) ?? this.known;
  }

  private note(changes: Courier["known"]): void {
    this.known = { ...this.known, ...changes };
    amend(this.live.key, changes);
  }

  private acknowledge({ seat }: Place): void {
    this.note({ version: seat.revision, base: seat.character, sent: undefined });
  }

  private compare(ours: JsonFile | undefined, theirs: JsonFile | undefined): Comparison | undefined {
    if (!ours || !theirs) return undefined;
    const { table } = this.place;
    const files = { character: fileAt(table, ours), handed_in: fileAt(table, theirs) };
    return ask<Comparison>("at_table", { ...files, rules: table.rules }).result;
  }

  /**
   * Whether another tab knows of a later revision. If one more look does not bring it, the server has gone back to a
   * backup, and the draft is the later word.
   */
  private lagsBehind(): boolean {
    const { version = 0 } = this.memory();
    if (version <= this.place.seat.revision) return false;
    if (this.lookedFor === version) {
      this.acknowledge(this.place);
      return false;
    }
    void this.live.refresh().then(() => {
      this.lookedFor = version;
      setTimeout(() => this.reconcile(), pause);
    });
    return true;
  }

  /** False when the player must choose between two versions. */
  private catchUp(): boolean {
    const { table, seat } = this.place;
    const { version = seat.revision, base, sent } = this.memory();
    if (version === seat.revision || !seat.character) {
      if (!base) this.acknowledge(this.place);
      return true;
    }
    const draft = fileIn(this.session.view);
    const isOurs = [draft, sent].some((file) => this.compare(file, seat.character)?.same);
    if (!isOurs) {
      if (!this.compare(draft, base)?.same || !this.session.replace(fileAt(table, seat.character)))
        return false;
      toast("This character is now as you left it on another device.");
    }
    this.acknowledge(this.place);
    return true;
  }

  private receive(awards: Award[] = []): void {
    if (awards.length === 0) return;
    const { result } = this.session.ask<{ character: JsonFile; changed: string[] }>("receive_awards", {
      awards,
    });
    if (!result?.changed.length || !this.session.replace(result.character)) return;
    const told = awards.filter(({ id }) => result.changed.includes(id));
    toast(
      told
        .map(({ text, withdrawn }) => `The game master ${withdrawn ? "takes back" : "gives you"} ${text}.`)
        .join(" "),
    );
  }

  private reconcile(): void {
    // Under new rules another courier takes over, with a new session.
    if (this.sending || this.place.table.version !== this.remembered.table.version) return;
    // What is only remembered may be older than the draft.
    const isFresh = !!this.live.value && !this.live.problem && !this.lagsBehind();
    const inStep = !isFresh || this.catchUp();
    const { seat } = this.place;
    if (isFresh) this.receive(seat.awards);
    const { view } = this.session;
    const found = this.compare(fileIn(view), seat.character);
    batch(() => {
      this.overtaken.value = !inStep;
      this.unhanded.value = found?.needs_approval ?? true;
      if (!found?.shared) this.refusal.value = undefined;
    });
    const attempt = `${seat.revision} ${view.text}`;
    if (!isFresh || !inStep || !found?.shared || attempt === this.tried) return;
    this.send("PUT seat/play", found.shared, { revision: seat.revision, character: view.text }).catch(
      (error: unknown) => {
        const failure = error as ServerError;
        if (failure.isSilence || ["stale", "busy", "locked"].includes(failure.code)) this.tried = undefined;
        else this.refusal.value = failure;
      },
    );
    this.tried = attempt;
  }

  /** `outcome` is what the table will then have, by which a lost answer is told from another device's work. */
  private async send(route: string, outcome: JsonFile, body: object): Promise<void> {
    this.sending = true;
    this.note({ sent: outcome });
    try {
      this.acknowledge(await this.live.send(route, body));
      this.refusal.value = undefined;
    } finally {
      this.sending = false;
    }
    this.reconcile();
  }
}
