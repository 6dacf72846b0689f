// The server's routes for tables, as apps/server/openapi.json describes them.
import type { Report } from "../engine/types";
import { apiBase } from "./server";

/** A character file or a house-rules file. */
export type JsonFile = Record<string, unknown>;

export interface Table {
  name: string;
  game: string;
  rules: JsonFile;
  version: number;
}

export interface Seat {
  number: number;
  player: string;
  version: number;
  status: "building" | "waiting" | "approved" | "returned";
  note: string;
  state?: number;
  character?: JsonFile;
  report?: Report;
  summary?: { subtitle: string; groups: { title: string; figures: { label: string; value: string }[] }[] };
}

export interface Place {
  table: Table;
  seat: Seat;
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
}

const unreachable = () =>
  new ServerError("The table's server does not answer. Check that it is running, and your connection.", "");

const patience = 30_000;

/** `route` is a method and a path, such as "PUT seat/character". Rejects with a ServerError. */
export async function call<T>(route: string, token?: string, body?: object): Promise<T> {
  const [method, path = ""] = route.split(" ");
  let response: Response;
  let answer: { error?: string; code?: string; report?: Report } | null;
  try {
    response = await fetch(`${apiBase ?? ""}${path}`, {
      method,
      // Encoded, since a mangled link may hold what a header cannot.
      headers: token === undefined ? {} : { Authorization: `Bearer ${encodeURIComponent(token)}` },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    answer = response.status === 204 ? {} : ((await response.json()) as typeof answer);
  } catch {
    throw unreachable();
  }
  if (response.ok) return answer as T;
  throw answer?.error ? new ServerError(answer.error, answer.code ?? "", answer.report) : unreachable();
}
