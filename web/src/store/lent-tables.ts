// House rules may have thousands of rows, and a character's file holds them all. Sending them with every key, and
// reading them back, would cost far more than the edit, so the engine keeps them and a ticket goes in their place.
import { ask } from "../engine/engine";
import type { Edit, Reply, View } from "../engine/types";

interface Rules {
  tables?: unknown;
}

interface Request {
  character: unknown;
  rules?: unknown;
  edits?: Edit[];
}

/** The characters of JSON from which a loan pays. */
const worthLending = 10_000;
/** Near the limit of a file, only the engine can say whether an edit fits. */
const nearlyFull = 1_000_000;

const newTicket = () => `ticket${crypto.getRandomValues(new Uint32Array(2)).join("x")}`;

const rulesOf = ({ character }: View) => (character as { rules?: Rules }).rules;

/** A character's own tables: as data, and the stretch of its text that differs with the ticket in their place. */
interface OwnLoan {
  tables: unknown;
  long: string;
  short: string;
  bytes: number;
}

function lendOwn(view: View): OwnLoan | undefined {
  const [{ text }, tables] = [view, rulesOf(view)?.tables];
  if (!tables || text.length < worthLending || JSON.stringify(tables).length < worthLending) return undefined;
  const light = ask<string>("rules_keep", { ticket: newTicket(), file: text }).result;
  if (!light) return undefined;
  let [from, to] = [0, -1];
  while (from < light.length && light[from] === text[from]) from++;
  while (-to < light.length - from && light.at(to - 1) === text.at(to - 1)) to--;
  const long = text.slice(from, to);
  return { tables, long, short: light.slice(from, to), bytes: new Blob([long]).size };
}

function lendImposed(rules: unknown): Rules | undefined {
  if (!(rules as Rules | undefined)?.tables || JSON.stringify(rules).length < worthLending) return undefined;
  const ticket = newTicket();
  return ask("rules_keep", { ticket, file: rules }).error
    ? undefined
    : { ...(rules as Rules), tables: ticket };
}

/** Asks about one character as `ask` does, with the same answers. */
export class LentTables {
  private own?: OwnLoan;
  private imposed?: Rules;

  /** `view` is the character as it is shown. */
  ask<T>(op: string, request: Request, view: View): Reply<T> {
    return (this.askLightly(op, request, view) ?? ask(op, request)) as Reply<T>;
  }

  /** Undefined where only the whole request will do. */
  private askLightly(op: string, request: Request, view: View): Reply<unknown> | undefined {
    const { character: text, edits = [] } = request;
    if (typeof text !== "string" || edits.some(({ field }) => field.startsWith("rules"))) return undefined;
    if (this.own?.tables !== rulesOf(view)?.tables) this.own = lendOwn(view);
    const imposed = (this.imposed ??= lendImposed(request.rules));
    const own = this.own && text.includes(this.own.long) ? this.own : undefined;
    if (!own && !imposed) return undefined;

    const character = own ? text.replace(own.long, () => own.short) : text;
    const reply = ask<View>(op, { ...request, character, rules: imposed ?? request.rules });
    if (reply.error?.kind === "refused") return reply;
    if (reply.error) {
      // The engine may have been restarted, which forgets every loan.
      this.own = this.imposed = undefined;
      return undefined;
    }
    if (op === "edit") return own ? restored(reply.result, own) : reply;
    return /ticket\d+x\d+/.test(JSON.stringify(reply)) ? undefined : reply;
  }
}

function restored(view: View, { long, short, bytes, tables }: OwnLoan): Reply<View> | undefined {
  if (bytes + view.text.length * 3 > nearlyFull || !view.text.includes(short)) return undefined;
  const character = { ...(view.character as object), rules: { ...rulesOf(view), tables } };
  return { result: { ...view, text: view.text.replace(short, () => long), character } };
}
