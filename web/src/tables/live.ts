import { batch, signal } from "@preact/signals";
import { dequal } from "dequal";
import { useEffect, useMemo } from "preact/hooks";
import { call, type ServerError } from "./api";
import { tokenOf } from "./memory";
import { newWrite, type Write, write } from "./writes";

/** A look that finds nothing new costs the server one row. */
const interval = 2000;

/** Counts the times that a silent server has answered again. */
export const comebacks = signal(0);

/** What the server shows to one link. */
export class Live<T> {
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
  ) {}

  get value(): T | undefined {
    return this.seen.value;
  }

  /** Why `value` may be out of date. */
  get problem(): ServerError | undefined {
    return this.failure.value;
  }

  async refresh(): Promise<void> {
    if (this.waiting > 0) return;
    const turn = ++this.turn;
    try {
      const headers: Record<string, string> = this.tag ? { "If-None-Match": this.tag } : {};
      const { value, tag } = await this.counted(call<T>(`GET ${this.path}`, tokenOf(this.key), headers));
      if (turn === this.turn) this.show(value ?? this.seen.peek(), tag);
    } catch (error) {
      if (turn !== this.turn) return;
      this.failure.value = error as ServerError;
    }
  }

  /** A change whose answer is the new value. A refusal often means that ours is old, so it looks again. */
  async send(route: string, body?: object, key?: string): Promise<T> {
    this.turn++;
    const wanted = newWrite(route, body, key);
    const same = !key && this.unanswered?.route === route && this.unanswered.body === wanted.body;
    const sent = (same && this.unanswered) || wanted;
    this.unanswered = undefined;
    try {
      const value = await this.counted(write<T>(sent, tokenOf(this.key)));
      this.show(value);
      return value;
    } catch (error) {
      const { isSilence, code } = error as ServerError;
      if (isSilence) this.unanswered = sent;
      if (isSilence || code === "busy" || code === "locked") this.failure.value = error as ServerError;
      void this.refresh();
      throw error;
    }
  }

  /** After the link's token was replaced: whatever was asked with the old one no longer counts. */
  restart(): void {
    this.turn++;
    this.failure.value = undefined;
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
      if (!dequal(value, this.value)) this.seen.value = value;
      if (this.problem) comebacks.value++;
      this.failure.value = undefined;
    });
  }
}

/** Keeps looking for as long as the page is in view. */
export function useLive<T>(key: string, path: string): Live<T> {
  const live = useMemo(() => new Live<T>(key, path), [key, path]);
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
