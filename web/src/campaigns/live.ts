import { batch, signal } from "@preact/signals";
import { dequal } from "dequal";
import { type Connection, newWrite, type ServerError, type Write } from "./connection";

/** What the server shows to one link. */
export class Live<T> {
  /** Tells the server, and so the game master, that this device has play which it cannot send. */
  isBehind = false;
  private readonly seen = signal<T>();
  private readonly failure = signal<ServerError>();
  /** Counts requests, so that a slow look cannot undo what a later change showed. */
  private turn = 0;
  private waiting = 0;
  private tag?: string;
  /** The last write, if no answer came. Sent again, it goes under the same key. */
  private unanswered?: Write;

  constructor(
    readonly key: string,
    private readonly path: string,
    private readonly connection: Connection,
    private readonly token: () => string,
  ) {}

  get value(): T | undefined {
    return this.seen.value;
  }

  /** Why `value` may be out of date. */
  get problem(): ServerError | undefined {
    return this.failure.value;
  }

  /** Does nothing while another request is on its way. */
  async refresh(): Promise<void> {
    if (this.waiting === 0) await this.look();
  }

  /** A change whose answer is the new value. A refusal often means that ours is old, so it looks again. */
  async send<Answer extends T = T>(route: string, body?: object, key?: string): Promise<Answer> {
    this.turn++;
    const wanted = newWrite(route, body, key);
    const same = !key && this.unanswered?.route === route && this.unanswered.body === wanted.body;
    const sent = (same && this.unanswered) || wanted;
    this.unanswered = undefined;
    try {
      const value = await this.counted(this.connection.write<Answer>(sent, this.token()));
      this.show(value);
      return value;
    } catch (error) {
      const failure = error as ServerError;
      if (failure.isSilence) this.unanswered = sent;
      if (failure.isPassing) this.failure.value = failure;
      else await this.look();
      throw error;
    }
  }

  /** Something else that this link may see. */
  async read<Answer>(path: string): Promise<Answer> {
    return (await this.connection.call<Answer>(`GET ${path}`, this.token(), {})).value as Answer;
  }

  /** After the link's token was replaced: whatever was asked with the old one no longer counts. */
  restart(): void {
    this.turn++;
    this.failure.value = undefined;
  }

  private async look(): Promise<void> {
    const turn = ++this.turn;
    const headers = {
      ...(this.tag && { "If-None-Match": this.tag }),
      ...(this.isBehind && { "Muster-Behind": "1" }),
    };
    try {
      const { value, tag } = await this.counted(
        this.connection.call<T>(`GET ${this.path}`, this.token(), headers),
      );
      if (turn === this.turn) this.show(value ?? this.seen.peek(), tag);
    } catch (error) {
      if (turn === this.turn) this.failure.value = error as ServerError;
    }
  }

  private async counted<Answer>(request: Promise<Answer>): Promise<Answer> {
    this.waiting++;
    try {
      return await request;
    } finally {
      this.waiting--;
    }
  }

  private show(value: T | undefined, tag?: string): void {
    this.tag = tag;
    batch(() => {
      if (!dequal(value, this.seen.peek())) this.seen.value = value;
      this.failure.value = undefined;
    });
  }
}
