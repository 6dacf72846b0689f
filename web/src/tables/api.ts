// The server's routes for tables, as apps/server/openapi.json describes them.
import type { Report } from "../engine/types";
import type { Difference } from "../ui/differences";
import { apiBase } from "./server";

/** A character file or a house-rules file. */
export type JsonFile = Record<string, unknown>;

export interface Table {
  id: string;
  name: string;
  game: string;
  rules: JsonFile;
  /** Keys for a character file that lacks them. */
  defaults?: JsonFile;
  version: number;
}

export interface Award {
  number: number;
  id: string;
  text: string;
  entry: JsonFile;
  withdrawn: boolean;
  arrived: boolean;
}

export interface Seat {
  number: number;
  player: string;
  version: number;
  revision: number;
  status: "building" | "waiting" | "approved" | "returned";
  note: string;
  state?: number;
  character?: JsonFile;
  report?: Report;
  summary?: { subtitle: string; groups: { title: string; figures: { label: string; value: string }[] }[] };
  since?: { status: "approved" | "returned"; changes: Difference[] };
  rule_changes?: Difference[];
  awards?: Award[];
}

export interface Place {
  table: Table;
  seat: Seat;
  addresses?: string[];
}

export interface Party {
  table: Table;
  join_token: string;
  addresses: string[];
  seats_dealt: number;
  seats: Seat[];
}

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
}

const unreachable = () =>
  new ServerError("The table's server does not answer. Check that it is running, and your connection.", "");

const patience = 30_000;

export interface Answer<T> {
  /** Undefined when nothing has changed since the answer whose `tag` was sent. */
  value?: T;
  tag?: string;
}

/** `route` is a method and a path, such as "PUT seat/character". Rejects with a ServerError. */
export async function call<T>(
  route: string,
  token: string | undefined,
  headers: Record<string, string>,
  body?: string,
): Promise<Answer<T>> {
  const [method, path = ""] = route.split(" ");
  let response: Response;
  let answer: { error?: string; code?: string; report?: Report } | null;
  try {
    response = await fetch(`${apiBase ?? ""}${path}`, {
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
