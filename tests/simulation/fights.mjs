// A GM who runs one encounter from a desk and a phone, and what must follow for the players.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

import { client } from "./client.mjs";
import { Device } from "./devices.mjs";
import { awardsIn } from "./ledger.mjs";

const id = "ambush";
const deeds = { wound: 5, loot: 3, round: 1, takeBack: 3, nothing: 3 };
/** An encounter is drawn in tens of milliseconds, so all evenings start from the same one. */
let drawn;

export class Fights {
  /** By the event's id: the seat that it gave something to, the kind of entry, and whether it was taken back. */
  #events = new Map();

  constructor(evening) {
    this.evening = evening;
  }

  async begin(table) {
    const { evening } = this;
    const change = (encounter, change) => evening.ask({ op: "encounter", encounter, change }).result.text;
    if (!drawn) {
      const blank = JSON.stringify({ format: 2, id, seed: "ford", rules: {} });
      const kind = { role: "levy", power_level: "", race: "" };
      const text = change(blank, { do: "line", line: "foes", count: 1, kind });
      drawn = change(text, { do: "mark", member: JSON.parse(text).lines[0].members[0].id, out: true });
    }
    this.tabs = [evening.gm, await new Device("The GM's phone", table.gm_token, evening).openTab("table")];
    evening.gm.encounters.add({ id, text: drawn, about: { table: table.table.id } });
    await evening.gm.catchUp();
  }

  async #sync(tab) {
    await tab.live.refresh();
    await tab.encounterSync.run();
    await tab.catchUp();
  }

  #deed(kind, fight, encounter, to) {
    const { chance, ask } = this.evening;
    if (kind === "round") return { do: "round" };
    if (kind === "takeBack") {
      const event = chance.pick(
        encounter.log?.filter((one) => !one.undone && this.#events.has(one.id)) ?? [],
      );
      return event && { do: "take_back", event: event.id };
    }
    if (!to || kind === "nothing") return undefined;
    const wound = {
      location: "belly",
      type: "piercing",
      level: 1 + chance.below(5),
      stun: 0,
      pain: 1,
      bleed: 0,
    };
    if (kind === "wound") return { do: "wound", target: to.key, wound };
    const thing = chance.pick(ask({ op: "fight", ...fight, part: "spoils" }).result.things);
    return thing && { do: "share", things: [{ spoil: thing.key, to: to.key, count: 1 }] };
  }

  async step() {
    const { chance, ask, log } = this.evening;
    const tab = chance.pick(this.tabs);
    tab.device.isOffline = chance.percent(15);
    if (chance.percent(60)) await this.#sync(tab);
    const encounter = tab.encounters.get(id)?.text;
    if (!encounter || !tab.live.value) return;
    const party = tab.live.value.seats
      .filter(({ character }) => character)
      .map(({ number, player, character }) => ({ key: `${number}:${player}`, player, character }));
    const fight = { encounter, party, rules: tab.live.value.table.rules, at_table: true };
    const to = chance.pick(party);
    const deed = this.#deed(chance.weighted(deeds), fight, JSON.parse(encounter), to);
    if (!deed) return;
    const { result, error } = ask({ op: "fight_deed", ...fight, deed, entropy: chance.id() });
    // A restore may have emptied the seat that it reached.
    if (error && deed.do === "take_back" && party.length < 2) return;
    assert.ifError(error?.message);
    log(`${tab.name}: ${result.done} (${deed.do} ${result.event})`);
    tab.encounters.change(id, { text: result.text });
    if (deed.do === "take_back") this.#events.get(deed.event).isTakenBack = true;
    else if (deed.do !== "round")
      this.#events.set(result.event, {
        seat: parseInt(to.key),
        kind: deed.do === "wound" ? "wound" : "gain",
      });
    await (chance.percent(70) ? this.#sync(tab) : tab.catchUp());
  }

  /** `start` runs something in a tab, as far as the network allows. */
  async windUp(start) {
    const state = () => this.tabs.map((tab) => [tab.encounters.get(id)?.text, tab.live.value?.encounters]);
    for (const tab of this.tabs) tab.device.isOffline = false;
    for (let round = 0, before; !isDeepStrictEqual(state(), before); round++) {
      assert.ok(round < 6, "The GM's devices do not come to rest");
      before = state();
      for (const tab of this.tabs) await start(() => this.#sync(tab));
    }
  }

  check(seat, file) {
    const [desk, phone] = this.tabs.map((tab) => JSON.parse(tab.encounters.get(id).text));
    assert.deepEqual(desk, phone, "The GM's devices have different encounters");
    for (const tab of this.tabs) assert.equal(tab.encounterSync.refusal.value, undefined);
    const held = awardsIn(file).filter(client.isFromFight);
    for (const [event, { kind, isTakenBack, ...given }] of this.#events) {
      assert.deepEqual(
        held.filter((entry) => entry.id.includes(event)).map((entry) => entry.do),
        given.seat === seat && !isTakenBack ? [kind] : [],
        `What ${event} gave does not count as it should`,
      );
    }
  }
}
