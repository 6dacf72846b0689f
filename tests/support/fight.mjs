// A GM's fight at a table, run as the app runs it: the engine makes each version, and the server keeps it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { succeed } from "./api.mjs";
import { startWasm } from "./doors.mjs";
import { root } from "./muster.mjs";

export const soldier = JSON.parse(readFileSync(join(root, "examples/soldier.json"), "utf8"));
export const cut = { location: "thigh", side: "left", level: 2, type: "cutting", stun: 1, pain: 6, bleed: 5 };

let engine;

function answer(op, args) {
  const { result, error } = JSON.parse((engine ??= startWasm())({ op, ...args }));
  assert.equal(error?.message, undefined, op);
  return result;
}

/** Three brigands against the first seats, whose `players` each play the soldier. */
export function startFight(players, id = "ford") {
  const party = players.map((player, at) => ({ key: `${at + 1}:${player}`, player, character: soldier }));
  let encounter = JSON.stringify({ format: 2, id, name: "The ford", seed: "ford", rules: {} });
  let writes = 0;
  const change = (made) => (encounter = answer("encounter", { encounter, change: made }).text);
  const kind = { role: "brigand", power_level: "low", race: "human" };
  change({ do: "line", line: "a", count: 3, kind });
  /** The body of a write that descends from all before it. */
  const next = () => ({ id, lineage: { desk: ++writes }, encounter: JSON.parse(encounter) });
  return {
    keys: party.map(({ key }) => key),
    foes: JSON.parse(encounter).lines[0].members,
    change,
    next,
    keep: (server, token) => succeed(server, "keepEncounter", { token, body: next() }),
    view: (part) => answer("fight", { encounter, party, at_table: true, part }),
    /** Gives the id of its `event`, and the GM's words for it as `done`. */
    act(deed) {
      const result = answer("fight_deed", { encounter, party, at_table: true, deed });
      encounter = result.text;
      return result;
    },
  };
}

/** The deed that hands one of the spoils to one of the party. */
export const handOut = (spoil, to) => ({
  do: "share",
  things: [{ spoil: spoil.key, to, count: 1 }],
  purse_to: [],
  arc: 0,
  rest: false,
  date: "2027-01-09",
});
