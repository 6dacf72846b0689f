import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { playerFile, toggled, veteranFile, writeInstallWithSaves } from "../support/arena-saves.mjs";
import { build, muster, root, scratch, succeed } from "../support/muster.mjs";

const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [name, readFileSync(join(folder, name))]),
  );

function setUp(t, changes) {
  const folder = scratch(t);
  const game = writeInstallWithSaves(join(folder, "ARENA"), changes);
  const file = join(folder, "talin.json");
  succeed([
    "arena",
    "roll",
    "--name",
    "Talin",
    "--class",
    "bard",
    "--race",
    "breton",
    "--seed",
    "3",
    "-o",
    file,
  ]);
  const save = (from, to, output = game) =>
    muster(["arena", "save", file, "--game-dir", game, "--from", from, "--to", to, "-o", output]);
  return { folder, game, file, save, before: contents(game) };
}

const sheetOf = (input) => JSON.parse(succeed(["form", "-", "--json"], { input })).sheet;

test("a new slot is a copy that holds the character, and the game's folder is left alone", (t) => {
  const { folder, game, file, save, before } = setUp(t);
  const { status, stderr } = save("0", "4", join(folder, "out"));
  assert.equal(status, 0, stderr);
  assert.match(stderr, /Nobody is known to have tried this in the real game/);
  assert.deepEqual(contents(game), before);
  const { "SAVEENGN.04": engine, "NAMES.DAT": titles, ...copies } = contents(join(folder, "out"));
  assert.deepEqual(copies, {
    "SAVEGAME.04": before["SAVEGAME.00"],
    "citydata.04": before["citydata.00"],
    "LOG.04": before["LOG.00"],
  });
  assert.deepEqual(titles, Buffer.from(before["NAMES.DAT"]).fill("Talin", 192, 197));
  // The made-up program asks 40 for a shortsword, of which a plain one is worth three quarters.
  assert.equal(toggled(engine).readUInt32LE(120), 30);
  const [written, read] = [readFileSync(file), succeed(["import", "-"], { input: engine })].map(sheetOf);
  for (const key of ["name", "attributes", "health", "gold", "spells"])
    assert.deepEqual(read[key], written[key]);
});

test("in the game's own folder, the list of slots and stray files are kept", (t) => {
  const { game, save, before } = setUp(t, { "IN12.02": "left over", "NAMES.DAT.BAK": "older" });
  assert.match(save("0", "2").stderr, /kept in NAMES.DAT.2.BAK.\nIN12.02 belonged to no saved game/);
  const { "NAMES.DAT": titles, "IN12.02": stray, ...untouched } = before;
  const after = contents(game);
  assert.deepEqual(after, { ...after, ...untouched, "NAMES.DAT.2.BAK": titles, "IN12.02.BAK": stray });
  assert.deepEqual(
    Object.keys(after).filter((name) => name.endsWith(".02")),
    ["LOG.02", "SAVEENGN.02", "SAVEGAME.02", "citydata.02"],
  );
});

test("what cannot go into the game is refused with the reason, and nothing is written", (t) => {
  const { game, file, save, before } = setUp(t);
  const refuses = (result, reason) => {
    assert.equal(result.status, 1, result.stderr);
    assert.match(result.stderr, reason);
    assert.deepEqual(contents(game), before);
  };
  refuses(save("1", "2"), /Slot 1 has been played: Olda is level 5/);
  refuses(save("5", "2"), /Slot 5 holds no saved game/);
  refuses(save("0", "1"), /Slot 1 holds a saved game/);
  refuses(save("0", "0"), /Slot 0 holds a saved game/);
  for (const [edit, reason] of [
    ["name=Ysmé", /without accents/],
    ["name=Nineteen Letters XY", /takes 18 characters, and this has 19/],
    ["bonus={}", /not finished. Spend the remaining/],
  ]) {
    succeed(["set", file, edit]);
    refuses(save("0", "2"), reason);
  }
});

test("a slot that would give the wrong night vision is refused", (t) => {
  const khajiit = { "SAVEENGN.01": toggled(playerFile({ 4: [6] })) };
  const { file, save } = setUp(t, khajiit);
  assert.match(save("1", "2").stderr, /would give Talin the night vision of Olda/);
  succeed(["set", file, "class=acrobat", "bonus={}"]);
  succeed(["finish", file, "-i"]);
  assert.match(save("0", "2").stderr, /would leave Talin without night vision/);
  assert.equal(save("1", "2").status, 0);
});

test("a run that is interrupted at any write leaves a whole slot, or none that stands in the way", (t) => {
  const whole = ["LOG.02", "SAVEENGN.02", "SAVEGAME.02", "citydata.02"];
  const interrupt = (signal, at) => {
    const { game, file, save } = setUp(t);
    const args = ["arena", "save", file, "--game-dir", game, "--from", "0", "--to", "2", "-o", game];
    const preload = join(build, "tests/libsignal_at_sync.so");
    const env = { ...process.env, LD_PRELOAD: preload, AT_SYNC: at, SIGNAL: constants.signals[signal] };
    if (spawnSync(join(build, "muster"), args, { env }).signal !== signal) return undefined;
    const slot = () => readdirSync(game).filter((name) => name.endsWith(".02"));
    const left = slot().length;
    if (!slot().includes("SAVEGAME.02")) assert.equal(save("0", "2").status, 0);
    assert.deepEqual(slot(), whole, `${signal} at write ${at}`);
    assert.match(readFileSync(join(game, "NAMES.DAT"), "latin1"), /Talin/);
    return left;
  };
  const filesLeftBy = (signal) => {
    const counts = new Set();
    for (let at = 1, left; (left = interrupt(signal, at)) !== undefined; at++) counts.add(left);
    return [...counts];
  };
  assert.deepEqual(filesLeftBy("SIGINT"), [whole.length]);
  assert.deepEqual(filesLeftBy("SIGKILL").slice(0, 4), [0, 1, 2, 3]);
  assert.equal(setUp(t, { "SAVEENGN.02": "left by a power cut" }).save("0", "2").status, 0);
});

test("a failure halfway takes back what was written", (t) => {
  const { game, save, before } = setUp(t, { "IN12.02": "left over" });
  mkdirSync(join(game, "STATES.00"));
  const { status, stderr } = save("0", "2");
  assert.equal(status, 2);
  assert.match(stderr, /STATES.00: cannot read/);
  assert.deepEqual(contents(game), before);
});

test("without the game's program the slot is still made, and the price is said to be unknown", (t) => {
  const { status, stderr } = setUp(t, { "ACD.EXE": null }).save("0", "2");
  assert.equal(status, 0);
  assert.match(stderr, /ACD.EXE: .* the weapon's price is not known/);
});

test("a save of any level is read into a sheet", (t) => {
  const file = join(scratch(t), "SAVEENGN.01");
  writeFileSync(file, toggled(veteranFile()));
  const input = succeed(["import", file]);
  const sheet = sheetOf(input);
  assert.deepEqual(
    [sheet.level, sheet.experience, sheet.gold, sheet.health, sheet.attributes.str, sheet.next_level_at],
    [5, 9000, 12345, 77, 100, 14827],
  );
  const text = succeed(["sheet", "-"], { input }).replace(/\s+/g, " ");
  assert.match(text, /Broadsword; Katana \(equipped\); Kite Shield; Potions \(3\)/);
  assert.match(text, /Fire Dart, 1 spell that the save does not name, 1 spell of your own making/);
  assert.match(text, /read from a save/);
  // A Spellsword's die is 12 and Endurance 50 adds nothing, so two levels add 2 to 24, and 13 on average.
  assert.match(text, / 7 27,800 90 79 to 101 /);
  writeFileSync(file, toggled(veteranFile()).subarray(0, 9000));
  assert.match(muster(["import", file]).stderr, /SAVEENGN.01: .*not a whole Arena save.*this has 9000/);
});

test("a roll from the game's screen is compared with all others", () => {
  const compare = (points, values) =>
    muster([
      "arena",
      "compare",
      "--race",
      "breton",
      "--gender",
      "male",
      "--points",
      points,
      "--json",
      values,
    ]);
  const best = "str=51,int=71,wil=71,agi=61,spd=61,end=51,per=61,luc=61";
  // Only one throw of the 37 six-sided dice is better than one point short of the best.
  assert.equal(JSON.parse(compare("24", best).stdout).better.fraction, `1/${6n ** 37n}`);
  assert.equal(JSON.parse(compare("25", best).stdout).better_text, "No roll is better.");
  assert.match(compare("9", best.replace("51", "52")).stderr, /Strength is 52, but the game rolls 31 to 51/);
  assert.match(compare("9", "str=40").stderr, /this lacks Intelligence, .*, Luck/);
});

test("suggested names come from the player's copy, within 18 letters", (t) => {
  const game = writeInstallWithSaves(scratch(t));
  const names = succeed([
    "arena",
    "name",
    "--race",
    "nord",
    "--gender",
    "male",
    "--count",
    "9",
    "--game-dir",
    game,
  ]);
  assert.equal(names, "BaBa BaBasen\n".repeat(9));
});

test("files with other rolls and recorded values keep their numbers", (t) => {
  const stored = (name) => readFileSync(join(root, "tests/fixtures/release-2", name), "utf8");
  const file = join(scratch(t), "hrolf.json");
  writeFileSync(file, stored("arena-rerolled.json"));
  const asRanger = { game: "arena", class: "ranger", race: "nord", state: 449522125, rerolls: 4 };
  assert.deepEqual(
    sheetOf(stored("arena-rerolled.json")).attributes,
    sheetOf(JSON.stringify(asRanger)).attributes,
  );
  succeed(["set", file, "rerolls=3"]);
  assert.deepEqual(JSON.parse(readFileSync(file)).bonus, { str: 2 });
  const { level, gold, items } = sheetOf(stored("arena-from-save.json"));
  assert.deepEqual([level, gold, items.length], [5, 12345, 4]);
});
