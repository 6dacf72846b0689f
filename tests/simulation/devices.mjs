// A browser with its storage, and its tabs. Saving, and telling the other tab, happen when the evening lets them.
import { client } from "./client.mjs";

export class Device {
  isOffline = false;
  tabs = [];
  records = new Map();
  journal = new Map();

  constructor(name, token, evening) {
    Object.assign(this, { name, token, evening, id: evening.chance.id() });
  }

  async openTab(path) {
    const tab = new Tab(this, path);
    this.tabs.push(tab);
    await tab.store.open();
    return tab;
  }
}

class Tab {
  isClosed = false;
  #chores = [];
  #heard;

  constructor(device, path) {
    const { chance, ask, network, clashes } = device.evening;
    const { records, journal } = device;
    this.device = device;
    this.name = `${device.name} tab ${(device.opened = (device.opened ?? 0) + 1)}`;
    this.store = new client.Store({
      database: {
        all: async () => [...records],
        async update(key, change) {
          const next = change(records.get(key));
          if (next === undefined) records.delete(key);
          else records.set(key, next);
          for (const clash of next?.doc.clashes ?? []) clashes.add(clash);
        },
      },
      channel: {
        post: (key) => {
          for (const other of device.tabs) if (other !== this) other.#chores.push(() => other.#heard(key));
        },
        listen: (heard) => (this.#heard = heard),
      },
      journal: {
        get: (key) => journal.get(key),
        set: (key, value) => journal.set(key, value),
        remove: (key) => journal.delete(key),
        keys: (start) => [...journal.keys()].filter((key) => key.startsWith(start)),
      },
      merge: ({ kind, ours, ...others }) =>
        ask(
          kind === "encounter"
            ? { op: kind, encounter: ours, ...others }
            : { op: "merge", kind, ours, ...others },
        ).result,
      newId: chance.id,
      now: () => ++device.evening.time,
      later: (save) => this.#chores.push(save),
    });
    this.characters = this.store.of("character");
    this.links = this.store.of("link");
    this.live = new client.Live(
      "key",
      path,
      new client.Connection("", network.fetchOf(this)),
      () => device.token,
    );
    this.encounters = this.store.of("encounter");
    this.encounterSync = new client.EncounterSync({
      live: this.live,
      encounters: this.encounters,
      device: device.id,
    });
    this.sync = new client.SeatSync({
      live: this.live,
      characters: this.characters,
      device: device.id,
      atTable: (request) => ask({ op: "at_table", ...request }),
    });
  }

  get editing() {
    return this.characters.editing("key");
  }

  get text() {
    return this.characters.get("key")?.text;
  }

  /** Runs the autosave, and hears from the other tab. */
  async catchUp() {
    for (const chore of this.#chores.splice(0)) chore();
    await this.store.save();
  }

  /** The page saves as it closes, and its undo goes with it. */
  async close() {
    await this.store.save();
    this.isClosed = true;
    this.device.tabs = this.device.tabs.filter((tab) => tab !== this);
  }
}
