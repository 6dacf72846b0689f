// One seed: a table with a GM and two players, each of whom has two devices with two tabs.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

import { Chance } from "./chance.mjs";
import { client, rememberingEngine } from "./client.mjs";
import { Device } from "./devices.mjs";
import { Fights } from "./fights.mjs";
import { awardsIn, checkAwards } from "./ledger.mjs";
import { exchange, Network } from "./network.mjs";
import { Player } from "./player.mjs";

const edits = {
  rename: 2,
  tire: 3,
  wound: 5,
  heal: 2,
  pay: 3,
  loot: 2,
  sell: 1,
  advance: 2,
  strike: 2,
  cheat: 1,
};
const steps = {
  edit: 30,
  undo: 10,
  redo: 2,
  look: 18,
  runHidden: 6,
  handIn: 3,
  catchUp: 6,
  reload: 1,
  offline: 2,
  online: 8,
  release: 6,
  award: 6,
  takeBack: 2,
  verdict: 2,
  rules: 1,
};

export class Evening {
  ask = rememberingEngine();
  /** Every clash that a device has stored, and so shown. */
  clashes = new Set();
  story = [];
  marks = 0;
  time = 0;
  #awards = [];
  #failures = [];

  constructor(seed, site) {
    this.seed = seed;
    this.chance = new Chance(seed);
    this.network = new Network(site, this.chance, this.log);
    // Every other evening has a fight.
    if (seed % 2 === 0) this.fights = new Fights(this);
  }

  log = (line) => void this.story.push(line);

  async #post(path, token, body) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const answer = await exchange(`${this.network.site.url}api/v1/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    assert.ok(answer.ok, answer.json().error);
    return answer.json();
  }

  /** Starts something in a tab, and lets it get as far as the network allows. A refusal is no fault. */
  async #start(action) {
    action().catch((error) => error instanceof client.ServerError || this.#failures.push(error));
    await this.network.flow();
    assert.ifError(this.#failures[0]);
  }

  async begin() {
    const table = await this.#post("tables", undefined, {
      name: "The Mill",
      game: "swords",
      rules: { power_level: "medium" },
    });
    this.gm = await new Device("The GM's desk", table.gm_token, this).openTab("table");
    this.gm.links.add({ id: "key", about: {} });
    this.players = [];
    for (const name of ["Ann", "Bo"]) {
      const { seat, seat_token } = await this.#post("seats", table.join_token, { player: name });
      const player = new Player(name, seat.number, seat_token, this);
      this.players.push(player);
      await player.openTabs();
      await this.#start(() => player.look(player.tabs[0]));
      if (!this.chance.percent(85)) continue;
      const [first] = player.tabs;
      await this.#start(() => first.sync.handIn());
      assert.ok(
        first.live.value.seat.character,
        "The first hand-in was refused, so the GM has nothing to do",
      );
    }
    await this.fights?.begin(table);
    this.network.isFlaky = true;
  }

  /** Steps come in runs on one tab, as people act, so that an edit is often sent and then undone. */
  async play(most) {
    const { chance } = this;
    let [player, tab] = [];
    for (let left = chance.below(most + 1); left > 0; left--) {
      if (!tab || tab.isClosed || chance.percent(35)) {
        // Mostly one player's, for it is the copies of one character that meet.
        player = this.players[chance.percent(75) ? 0 : 1];
        tab = chance.pick(player.tabs);
      }
      await this.#step(chance.weighted(this.fights ? { ...steps, fight: 20 } : steps), player, tab);
    }
  }

  async #step(step, player, tab) {
    const { chance } = this;
    const look = () => this.#start(() => player.look(tab));
    if (!tab.text && ["edit", "handIn"].includes(step)) await look();
    if (!["edit", "undo", "redo"].includes(step)) this.log(`${tab.name}: ${step}`);
    switch (step) {
      case "edit":
        if (tab.text) player.edit(tab, chance.weighted(edits));
        if (chance.percent(60)) await look();
        // Second thoughts, about what may have been sent already.
        return chance.percent(15) && player.step(tab, "undo");
      case "undo":
      case "redo":
        tab = chance.pick(player.tabsThatCan(step)) ?? tab;
        if (chance.percent(40)) await look();
        player.step(tab, step);
        return chance.percent(40) && look();
      case "look":
        return look();
      case "runHidden":
        await tab.catchUp();
        return this.#start(() => tab.sync.run());
      case "handIn":
        return tab.text && this.#start(() => tab.sync.handIn());
      case "catchUp":
        return tab.catchUp();
      case "reload":
        await tab.close();
        return player.openTabs();
      case "offline":
        return (tab.device.isOffline = true);
      case "online":
        for (const device of player.devices) device.isOffline = false;
        return look();
      case "fight":
        return this.#start(() => this.fights.step());
      case "release":
        return this.network.releaseOne();
      default:
        this.gm.device.isOffline = false;
        return this.#start(() => this.#direct(step));
    }
  }

  async #gmLooks() {
    await this.gm.live.refresh();
    await client.keepAwards(this.gm.live, this.gm.links);
  }

  async #give(award) {
    await this.gm.live.send("POST table/awards", award.body, award.key);
    award.isGiven = true;
  }

  async #takeBack(award) {
    const seats = this.gm.live.value.seats.filter(({ number }) => award.body.seats.includes(number));
    await client.takeBack(this.gm.live, award.shown, seats);
    award.isTakenBack = true;
  }

  /** What the GM does. */
  async #direct(step) {
    const { chance, gm } = this;
    await this.#gmLooks();
    const { table, seats = [] } = gm.live.value ?? {};
    const playing = seats.filter(({ character }) => character);
    const seat = chance.pick(playing);
    if (!seat) return;
    if (step === "award") {
      const to = chance.percent(50) ? playing : [seat];
      const body = {
        seats: to.map(({ number }) => number),
        arc: 1 + chance.below(9),
        note: `award${++this.marks}`,
      };
      this.#awards.push({ body, key: chance.id().repeat(2) });
      this.log(`The GM gives ${JSON.stringify(body)}`);
      await this.#give(this.#awards.at(-1));
    } else if (step === "takeBack") {
      const shown = chance.pick(seat.awards?.filter(({ withdrawn }) => !withdrawn) ?? []);
      const award = this.#awards.find(({ body }) => body.note === shown?.entry.note);
      if (!award) return;
      this.log(`The GM takes back ${award.body.note}`);
      await this.#takeBack(Object.assign(award, { shown }));
    } else if (step === "verdict") {
      const verdict = {
        version: seat.version,
        table_version: table.version,
        status: chance.pick(["approved", "returned"]),
      };
      await gm.live.send(`PUT table/seats/${seat.number}/verdict`, verdict);
    } else {
      const rules = { power_level: chance.pick(["medium", "high"]), name: `Rules ${++this.marks}` };
      await gm.live.send("PUT table", { version: table.version, name: table.name, rules });
    }
    await client.keepAwards(gm.live, gm.links);
  }

  /** A hidden tab does not look, but runs when its character changes. It must not put back what it last saw. */
  async #checkHiddenTab(player, { tabs: [shown, hidden] }) {
    const fromTable = () => {
      const file = JSON.parse(hidden.text);
      return [file.rules, awardsIn(file).sort((a, b) => a.id.localeCompare(b.id))];
    };
    await hidden.catchUp();
    await this.#start(() => player.look(shown));
    await hidden.catchUp();
    const before = fromTable();
    await this.#start(() => hidden.sync.run());
    assert.deepEqual(fromTable(), before, `${hidden.name} put back earlier rules or awards`);
  }

  /** Everyone comes online, and the GM repeats whatever was not answered. */
  async #windUp() {
    const { network, gm, players } = this;
    network.isFlaky = false;
    for (const device of [gm.device, ...players.flatMap(({ devices }) => devices)]) device.isOffline = false;
    while (network.isHolding) await network.releaseOne();
    await this.#start(() => this.#gmLooks());
    for (const award of this.#awards) {
      if (!award.isGiven) await this.#start(() => this.#give(award));
      if (award.shown && !award.isTakenBack) await this.#start(() => this.#takeBack(award));
    }
    await this.fights?.windUp((action) => this.#start(action));
    for (const player of players) {
      for (const device of player.devices) await this.#checkHiddenTab(player, device);
      const state = () => player.tabs.map((tab) => [tab.text, tab.live.value?.seat.revision]);
      for (let round = 0, before; !isDeepStrictEqual(state(), before); round++) {
        assert.ok(round < 6, `${player.name}'s devices do not come to rest`);
        before = state();
        for (const tab of player.tabs) {
          await tab.catchUp();
          await this.#start(() => player.look(tab));
        }
      }
    }
    await this.#start(() => this.#gmLooks());
  }

  async end() {
    this.log("Everyone is online.");
    await this.#windUp();
    // At rest a hidden tab has nothing to send, so no refusal tells it that the rules have changed.
    if (this.chance.percent(25)) {
      await this.#start(() => this.#direct("rules"));
      await this.#windUp();
    }
    for (const player of this.players) {
      const [first] = player.tabs;
      for (const tab of player.tabs) {
        assert.equal(tab.text, first.text, `${tab.name} has another character than ${first.name}`);
        assert.equal(tab.sync.refusal.value, undefined);
        assert.equal(tab.store.trouble, undefined);
      }
      const file = JSON.parse(first.text);
      const played = ({ history, condition }) => ({ history, condition });
      const kept = client.theirsIn(first.live.value);
      assert.deepEqual(
        [kept.name, played(kept)],
        [file.name, played(file)],
        "The table has another character",
      );
      const { character, unhanded, awards = [] } = this.gm.live.value.seats[player.number - 1];
      if (character) {
        assert.deepEqual(played(character), played(file), "The GM sees other play");
        assert.equal(!!unhanded, character.name !== file.name, "The GM is not told of what is not handed in");
      }
      assert.ok(
        awards.every(({ arrived }) => arrived),
        "An award is still on its way",
      );
      // One that was never answered, at a seat that a restore has emptied, was refused when it was repeated.
      checkAwards(
        file,
        player.number,
        this.#awards.filter(({ isGiven }) => isGiven),
      );
      this.fights?.check(player.number, file);
      player.ledger.check(file, this.clashes);
    }
  }
}
