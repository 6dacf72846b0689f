// What a player does, on any of their tabs.
import assert from "node:assert/strict";

import { client } from "./client.mjs";
import { Device } from "./devices.mjs";
import { awardsIn, checkReversal, Ledger, listedIn } from "./ledger.mjs";

const start = {
  game: "swords",
  name: "Ysolde",
  race: "human",
  pcp: { race: 1, attributes: 4, boons_banes: 4, skills: 3, wealth: 5, proficiencies: 1 },
  social_class: "high-freeman",
  wealth: "high-freeman",
};

const append = (field, value) => ({ field, value, action: "append" });

export class Player {
  ledger = new Ledger();
  /** For each tab, the steps that it can undo and redo: a `mark`, and the file `before` and `after`. */
  #stacks = new Map();

  constructor(name, number, token, evening) {
    Object.assign(this, { name, number, evening });
    this.devices = ["phone", "laptop"].map((kind) => new Device(`${name}'s ${kind}`, token, evening));
  }

  get tabs() {
    return this.devices.flatMap(({ tabs }) => tabs);
  }

  async openTabs() {
    for (const device of this.devices) while (device.tabs.length < 2) await device.openTab("seat");
  }

  /** As a seat's page does every second. The first look on a device makes its character. */
  async look(tab) {
    await tab.live.refresh();
    const place = tab.live.value;
    if (!place) return;
    if (!tab.text) await tab.catchUp();
    if (!tab.text) {
      const seated = (character) =>
        this.evening.ask({ op: "at_table", table: place.table, character }).result.text;
      const text = seated(client.theirsIn(place) ?? { ...start, id: this.evening.chance.id() });
      tab.characters.add({
        id: "key",
        text,
        about: { trail: client.firstTrail(place, text), fetched: true },
      });
      await tab.store.save();
    }
    await tab.sync.run();
  }

  /** Gives the edit, the `mark` that it puts in or takes out, and the `key` of a value that it types. */
  #choose(kind, file) {
    const { chance } = this.evening;
    const count = ++this.evening.marks;
    const mark = `${kind}${count}`;
    const entry = (deed) => ({ mark, edit: append("history", { ...deed, note: mark }) });
    const striking = (list, path, allowed) => {
      const gone = chance.pick(list.filter(allowed));
      return gone && { mark: gone.note, edit: { field: `${path}[${list.indexOf(gone)}]`, value: null } };
    };
    const { history = [], condition: { wounds = [] } = {} } = file;
    const award = history.indexOf(chance.pick(awardsIn(file)));
    return {
      rename: () => ({ mark, key: "name", edit: { field: "name", value: mark } }),
      tire: () => ({
        mark: String(100 + count),
        key: "fatigue",
        edit: { field: "condition.fatigue", value: 100 + count },
      }),
      wound: () => ({
        mark,
        edit: append("condition.wounds", {
          location: "chest",
          pain: 1,
          stun: 0,
          bleed: 0,
          separate: true,
          note: mark,
        }),
      }),
      heal: () => striking(wounds, "condition.wounds", Boolean),
      pay: () => entry({ do: "money", amount: `${chance.below(9) - 4 || 1} cp` }),
      loot: () => entry({ do: "gain", item: "ballock-dagger", paid: 0 }),
      sell: () =>
        history.some((deed) => deed.do === "gain") &&
        entry({ do: "lose", item: "ballock-dagger", received: "2 cp" }),
      advance: () => entry({ do: "advance", field: "attributes.str", arc: chance.below(3) }),
      strike: () => striking(history, "history", ({ by }) => !by),
      cheat: () =>
        award >= 0 && {
          edit: chance.pick([
            { field: `history[${award}].arc`, value: 500 },
            { field: `history[${award}]`, value: null },
          ]),
        },
    }[kind]();
  }

  edit(tab, kind) {
    const before = JSON.parse(tab.text);
    const { edit, mark, key } = this.#choose(kind, before) || {};
    if (!edit) return;
    const { result, error } = this.evening.ask({
      op: "edit",
      character: tab.text,
      edits: [edit],
      force: true,
      entropy: this.evening.chance.id(),
    });
    // The engine may itself keep a player from changing an award.
    if (error && kind === "cheat") return;
    assert.ifError(error?.message);
    if (!tab.editing.edit({ merge: { base: tab.text, theirs: result.text } })) return;
    this.evening.log(`${tab.name}: ${kind} ${mark ?? ""}`);
    const step = { mark, before, after: JSON.parse(tab.text) };
    this.ledger.note(tab, before, step.after, key && { mark, key });
    this.#stacks.set(tab, { undo: [...(this.#stacks.get(tab)?.undo ?? []), step], redo: [] });
  }

  tabsThatCan(way) {
    return this.tabs.filter((tab) => this.#stacks.get(tab)?.[way].length > 0);
  }

  /** `way` is "undo" or "redo". It must reverse its own edit, and touch nothing else. */
  step(tab, way) {
    const stacks = this.#stacks.get(tab);
    if (!stacks?.[way].length) return;
    const step = stacks[way].pop();
    const { mark } = step;
    const before = JSON.parse(tab.text);
    tab.editing[way]();
    const after = JSON.parse(tab.text);
    stacks[way === "undo" ? "redo" : "undo"].push({ mark, before, after });
    this.evening.log(`${tab.name}: ${way} ${mark ?? ""}`);
    checkReversal(step, before, after);
    const others = (file) =>
      listedIn(file)
        .filter((other) => other !== mark)
        .sort();
    assert.deepEqual(others(after), others(before), `${way} changed what another edit had made`);
    if (mark) assert.deepEqual(awardsIn(after), awardsIn(before), `${way} changed an award`);
    this.ledger.note(tab, before, after);
    this.ledger.forget(mark);
  }
}
