import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { call, type ServerError } from "./api";
import { tokenOf } from "./memory";

const interval = 4000;

/** What the server shows to one link. */
export class Live<T> {
  private readonly seen = signal<T>();
  private readonly failure = signal<ServerError>();
  /** Counts requests, so that a slow look cannot undo what a later change showed. */
  private turn = 0;
  private waiting = 0;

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
      const value = await this.request(`GET ${this.path}`);
      if (turn === this.turn) this.show(value);
    } catch (error) {
      if (turn !== this.turn) return;
      this.failure.value = error as ServerError;
    }
  }

  /** A change whose answer is the new value. A refusal often means that ours is old, so it looks again. */
  async send(route: string, body?: object): Promise<T> {
    this.turn++;
    try {
      const value = await this.request(route, body);
      this.show(value);
      return value;
    } catch (error) {
      void this.refresh();
      throw error;
    }
  }

  /** After the link's token was replaced: whatever was asked with the old one no longer counts. */
  restart(): void {
    this.turn++;
    this.failure.value = undefined;
  }

  private async request(route: string, body?: object): Promise<T> {
    this.waiting++;
    try {
      return await call<T>(route, tokenOf(this.key), body);
    } finally {
      this.waiting--;
    }
  }

  private show(value: T): void {
    batch(() => {
      if (JSON.stringify(value) !== JSON.stringify(this.value)) this.seen.value = value;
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
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [live]);
  return live;
}
