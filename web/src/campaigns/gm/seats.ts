import { downloadZip } from "client-zip";
import { useRef } from "preact/hooks";
import { ask } from "../../engine/engine";
import type { AtTable } from "../../engine/types";
import { download, fileName } from "../../lib/files";
import { navigate } from "../../lib/router";
import { nameOr } from "../../lib/words";
import { Session } from "../../store/session";
import type { Party, Seat, Table } from "../api";
import { atTable, openAt } from "../rules";
import { confirm, type Gm } from "./frame";

export const characterName = (seat: Seat) => nameOr(seat.report?.name ?? "");

export const handedIn = (party: Party) => party.seats.filter(({ character }) => character);

/** What would be wrong with a character under other rules or awards. */
export function faultsOf(request: AtTable): string[] {
  const { result, error } = atTable(request);
  if (error) return [error.message];
  const report = ask("check", { character: result.text, rules: request.rules ?? request.table.rules }).result;
  return report?.errors.map(({ message }) => message) ?? [];
}

/** The game master's copy changes with the player's file, and with an award. */
export const stampOf = ({ number, revision, awards = [] }: Seat) =>
  [number, revision, ...awards.map(({ id, withdrawn }) => `${id} ${withdrawn}`)].join();

/** For showing a sheet. There is none if new rules have made the file unreadable. */
export function sessionOf(table: Table, seat: Seat): Session | undefined {
  const view = viewOf(table, seat);
  return view && new Session(view, table.rules);
}

/** By seat number. A seat is opened again only when it or the rules have changed. */
export function useSessions({ table, seats }: Party): ReadonlyMap<number, Session | undefined> {
  const kept = useRef(new Map<string, Session | undefined>());
  const keyOf = (seat: Seat) => `${table.version} ${stampOf(seat)}`;
  const before = kept.current;
  kept.current = new Map(
    seats.map((seat) => [keyOf(seat), before.get(keyOf(seat)) ?? sessionOf(table, seat)]),
  );
  return new Map(seats.map((seat) => [seat.number, kept.current.get(keyOf(seat))]));
}

const viewOf = (table: Table, { character }: Seat) => character && openAt(table, character).result;

export const fileOf = (table: Table, seat: Seat) =>
  viewOf(table, seat)?.text ?? JSON.stringify(seat.character, null, 2);

export async function downloadParty(party: Party): Promise<void> {
  // The seat's number keeps two characters of one name apart.
  const files = handedIn(party).map((seat) => ({
    name: fileName(`${seat.number} ${characterName(seat)}`, "json"),
    input: fileOf(party.table, seat),
  }));
  download(fileName(party.table.name, "zip"), await downloadZip(files).blob(), "application/zip");
}

export function removeSeat({ live, base }: Gm, seat: Seat): void {
  confirm({
    title: `Remove ${seat.player}'s seat?`,
    consequence:
      "Their link stops working, and what they handed in leaves the table. They keep the character in their " +
      "own browser, and can take a new seat unless you replace the join link.",
    verb: "Remove the seat",
    async action() {
      await live.send(`DELETE table/seats/${seat.number}`);
      navigate(base, { replace: true });
    },
  });
}
