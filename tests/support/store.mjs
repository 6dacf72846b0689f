// The app's store with no browser. A device has one database and one journal, and any number of tabs.

const copyOf = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

/**
 * `Store` is the class from web/src/store/store.ts, and `merge` asks the engine. Every step of a database or channel
 * first awaits `pause()`, by which a test orders them. Set `failure` to an error, and every write throws it.
 */
export class Device {
  records = new Map();
  journal = new Map();
  tabs = new Set();
  failure;
  /** While it is set, no tab hears of another's writes. */
  silent = false;
  #ids = 0;
  #clock = 0;

  constructor({ Store, merge, name = "device", pause = () => undefined }) {
    Object.assign(this, { Store, merge, name, pause });
  }

  /** Gives a tab's store, which `close()` ends at once, as a crash does. `given` replaces any of its surroundings. */
  async open(given = {}) {
    const tab = { heard: undefined };
    const isOpen = () => this.tabs.has(tab);
    const turn = async () => {
      await this.pause();
      if (!isOpen()) await new Promise(() => undefined);
    };
    const tell = async (other, key) => {
      await this.pause();
      if (this.tabs.has(other)) other.heard?.(key);
    };
    const store = new this.Store({
      database: {
        all: async () => (await turn(), copyOf([...this.records])),
        update: async (key, change) => {
          await turn();
          const present = this.records.get(key);
          const next = change(present);
          if (next !== present && next !== undefined && this.failure) throw this.failure;
          if (next === undefined) this.records.delete(key);
          else if (next !== present) this.records.set(key, structuredClone(next));
          await turn();
        },
      },
      channel: {
        post: (key) => this.tabs.forEach((other) => other === tab || this.silent || tell(other, key)),
        listen: (heard) => (tab.heard = heard),
      },
      journal: {
        get: (key) => copyOf(this.journal.get(key)),
        set: (key, value) => isOpen() && this.journal.set(key, value),
        remove: (key) => isOpen() && this.journal.delete(key),
        keys: (start) => [...this.journal.keys()].filter((key) => key.startsWith(start)),
      },
      merge: this.merge,
      newId: () => `${this.name}-${++this.#ids}`,
      now: () => ++this.#clock,
      ...given,
    });
    this.tabs.add(tab);
    await store.open();
    return Object.assign(store, { close: () => this.tabs.delete(tab) });
  }
}

/** Waits until tabs with no `pause` have done all that they can. Their work is all microtasks. */
export const quiet = () => new Promise((resolve) => setImmediate(resolve));
