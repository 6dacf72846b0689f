// Requests to the table's server. Nothing here knows the page, so a test can be its network.
import type { Report } from "../engine/types";

export class ServerError extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly report?: Report,
  ) {
    super(message);
  }

  /** Whether the link has stopped working, so that asking again is no use. */
  get isFinal(): boolean {
    return this.code === "unknown_token" || this.code === "wrong_token";
  }

  /** Whether no answer came, so that a write may or may not have been made. */
  get isSilence(): boolean {
    return this.code === "";
  }

  /** Whether the same request may well succeed in a moment. */
  get isPassing(): boolean {
    return this.isSilence || this.code === "busy" || this.code === "locked";
  }
}

const unreachable = () =>
  new ServerError("The table's server does not answer. Check that it is running, and your connection.", "");

const patience = 30_000;

export interface Answer<T> {
  /** Undefined when nothing has changed since the answer whose `tag` was sent. */
  value?: T;
  tag?: string;
}

/** The server makes it once under its `key`, however often it is sent. */
export interface Write {
  /** A method and a path, such as "PUT seat/character". */
  route: string;
  body?: string;
  key: string;
}

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export const newWrite = (route: string, body?: object, key = newKey()): Write => ({
  route,
  body: JSON.stringify(body),
  key,
});

/** Its requests reject with a ServerError. */
export class Connection {
  constructor(
    private readonly base: string,
    private readonly send: typeof fetch = (...request) => fetch(...request),
  ) {}

  async call<T>(
    route: string,
    token: string | undefined,
    headers: Record<string, string>,
    body?: string,
  ): Promise<Answer<T>> {
    const [method, path = ""] = route.split(" ");
    let response: Response;
    let answer: { error?: string; code?: string; report?: Report } | null;
    try {
      response = await this.send(this.base + path, {
        method,
        // Encoded, since a mangled link may hold what a header cannot.
        headers: { ...headers, ...(token && { Authorization: `Bearer ${encodeURIComponent(token)}` }) },
        body,
        signal: AbortSignal.timeout(patience),
      });
      if (response.status === 304) return { tag: headers["If-None-Match"] };
      answer = response.status === 204 ? {} : ((await response.json()) as typeof answer);
    } catch {
      throw unreachable();
    }
    if (response.ok) return { value: answer as T, tag: response.headers.get("ETag") ?? undefined };
    throw answer?.error ? new ServerError(answer.error, answer.code ?? "", answer.report) : unreachable();
  }

  /** Asks twice before it gives up on a silent server. */
  async write<T>({ route, body, key }: Write, token?: string): Promise<T> {
    const send = async () => (await this.call<T>(route, token, { "Idempotency-Key": key }, body)).value as T;
    return send().catch((error: unknown) =>
      (error as ServerError).isSilence ? send() : Promise.reject(error as Error),
    );
  }
}
