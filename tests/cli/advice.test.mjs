import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { cases, muster, root, scratch, succeed } from "../support/muster.mjs";
import { jargonIn } from "../support/plain-words.mjs";

const [duellist, veteran, mage] = ["duellist", "veteran", "battlemage"].map((name) =>
  join(root, `examples/${name}.json`),
);
const json = (args, input) => JSON.parse(succeed([...args, "--json"], { input }));
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const purseOf = (input) => json(["form", "-"], input).sheet.purse.copper;

test("blow gives a case's odds, as JSON and in words", (t) => {
  const [{ attacker, defender, weapon, zone, dice, defence, defence_dice, expect }] = cases("blows");
  const file = join(scratch(t), "defender.json");
  writeFileSync(file, JSON.stringify(defender));
  const options = Object.entries({ weapon, zone, dice, defence, "defence-dice": defence_dice });
  const args = ["blow", "-", file, ...options.flatMap(([name, value]) => [`--${name}`, String(value)])];
  const input = JSON.stringify(attacker);
  const fixed = ({ hit, wound, levels }) => [hit, wound, ...levels].map((chance) => chance.toFixed(9));
  assert.deepEqual(fixed(json(args, input)), fixed(expect));
  assert.match(succeed(args, { input }), /4 dice at TN \d against a void, 6 dice.*32\.4%\s+To wound +5\.7%/s);
});

test("a rolled blow repeats with its seed, and its successes are those of its dice", () => {
  const rolled = (seed) => json(["blow", "brigand", duellist, "--roll", "--seed", seed]);
  const { roll, dice, tn, defence_dice, defence_tn } = rolled("a");
  assert.deepEqual(rolled("a").roll, roll);
  assert.notDeepEqual(rolled("b").roll.rolled, roll.rolled);
  const tally = (faces, target) => [faces.length, faces.filter((face) => face >= target).length];
  assert.deepEqual(tally(roll.rolled, tn), [dice, roll.successes]);
  assert.deepEqual(tally(roll.defence_rolled, defence_tn), [defence_dice, roll.defence_successes]);
});

test("advise measures against the typical foes or a named one, with the odds of blow", () => {
  const roles = ({ matchups }) => matchups.map(({ role }) => role);
  assert.deepEqual(roles(json(["advise", duellist])), ["levy", "brigand", "soldier", "knight"]);
  const knight = json(["advise", duellist, "--against", "knight"]);
  assert.deepEqual(roles(knight), ["knight"]);
  assert.equal(knight.matchups[0].dealt.wound, json(["blow", duellist, "knight"]).wound);
  assert.equal(
    knight.matchups[0].taken.wound,
    json(["blow", "knight", duellist, "--weapon", knight.matchups[0].taken.weapon]).wound,
  );
  assert.equal(json(["advise", duellist, "--against", veteran]).against, read(veteran).name);

  const page = succeed(["advise", duellist]);
  assert.match(page, /Against a levy, you wound in \d+% of blows.*next point.*Better gear.*leave out reach/s);
  assert.match(page, /Wit +With two: \+1 .*Intelligence +\+1 skill point\b/s);
  assert.deepEqual(jargonIn(page.split("\n")), []);
});

test("advise judges an Arena roll, and looks ahead to a level", () => {
  const { origins, roll, ahead } = json(["advise", mage, "--level", "12"]);
  assert.deepEqual([origins.length, ahead.level], [8 * 2, 12]);
  const page = succeed(["advise", mage]);
  assert.match(page, roll.keep ? /Keep/ : /Roll again/);
  assert.match(page, /At level 10.*Stop rolling/s);
  assert.match(succeed(["advise", "-"], { input: '{"game": "arena"}' }), /Choose a class first/);
});

test("kit buys what advise names, legally and within --spend, and saves only when asked", (t) => {
  const file = join(scratch(t), "ysolde.json");
  copyFileSync(duellist, file);
  const before = readFileSync(file, "utf8");
  const { kit } = json(["advise", file]);
  const { stdout, stderr } = muster(["kit", file]);
  assert.ok(kit.after < kit.before);
  assert.deepEqual(stderr.match(/(?<=^ +Add ).*/gm).sort(), kit.buy.sort());
  assert.equal(json(["check", "-"], stdout).valid, true);
  assert.equal(readFileSync(file, "utf8"), before);

  const spent = (input) => purseOf(before) - purseOf(input);
  const thrifty = spent(succeed(["kit", file, "--spend", "5 sp"]));
  assert.ok(thrifty > 0 && thrifty <= 5 * 12 && spent(stdout) > 5 * 12, `${thrifty} cp`);

  assert.equal(succeed(["kit", file, "-i"]), "");
  assert.deepEqual(json(["advise", file]).kit.buy, []);
});

test("in play, kit buys through the journal and leaves the creation alone", () => {
  const [before, after] = [read(veteran), JSON.parse(succeed(["kit", veteran]))];
  assert.equal(after.inventory.length, before.inventory.length);
  assert.ok(after.history.slice(before.history.length).some((entry) => entry.do === "gain"));
  assert.equal(json(["check", "-"], JSON.stringify(after)).valid, true);
});

test("what cannot be answered is refused by the name that was typed", () => {
  for (const [args, status, message] of [
    [["blow", duellist, "knigt"], 2, /^muster: DEFENDER: There is no role "knigt". Did you mean "knight"/],
    [["blow", duellist, "none.json"], 2, /none.json: cannot read/],
    [["blow", duellist, mage], 2, /battlemage.json: is an Arena character/],
    [["blow", "-", "-"], 2, /Only one side/],
    [["blow", "-", "knight"], 1, /no weapon/],
    [["blow", duellist, "knight", "--weapon", "pike"], 1, /--weapon: .*Choose Rapier or Main Gauche/],
    [["blow", duellist, "knight", "--defence", "pavise"], 1, /--defence: .* or Void/],
    [["blow", duellist, "knight", "--zone", "hed"], 2, /--zone: .*muster list swords target_zones/],
    [["blow", duellist, "knight", "--dice", "1.5"], 2, /--dice: must be a whole number/],
    [["blow", duellist, "knight", "--seed", "1"], 2, /--seed: needs --roll/],
    [["advise", duellist, "--against", ""], 2, /--against: must name a file or a role/],
    [["advise", duellist, "--level", "3"], 2, /--level: is for Arena/],
    [["advise", mage, "--against", "knight"], 2, /--against: is for Song of Swords/],
    [["advise", mage, "--level", "0"], 2, /--level: must be a whole number from 1/],
    [["kit", mage], 2, /only for Song of Swords/],
    [["kit", duellist, "--spend", "2"], 2, /--spend: must be whole coins/],
    [["kit", duellist, "--spend", "-2 gp"], 2, /--spend: must be whole coins/],
  ]) {
    const result = muster(args, { input: '{"game": "swords"}' });
    assert.deepEqual([result.status, result.stdout], [status, ""], args.join(" "));
    assert.match(result.stderr, message);
  }
});
