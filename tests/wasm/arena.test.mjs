import assert from "node:assert/strict";
import { test } from "node:test";

import { askBoth } from "../support/doors.mjs";
import { cases } from "../support/muster.mjs";

/** The part of `actual` that `expected` speaks of. */
function partLike(actual, expected) {
  if (typeof expected !== "object" || Array.isArray(expected)) return actual;
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, partLike(actual?.[key], expected[key])]),
  );
}

const results = (requests) =>
  askBoth(requests).map((reply) => reply.result ?? assert.fail(JSON.stringify(reply)));

const nord = { game: "arena", name: "Hrolf", class: "warrior", race: "nord", state: 314159265 };

test("both builds give every case and every roll of the original its answer", () => {
  const all = ["arena", "arena-rolls"].flatMap(cases);
  assert.equal(all.length, 50);
  const opened = results(all.map(({ character }) => ({ op: "edit", character })));
  all.forEach(({ expect }, at) => assert.deepEqual(partLike(opened[at].form, expect), expect));
  results(all.map(({ character }) => ({ op: "sheet", character, format: "html" })));
});

test("both builds work out the same odds, past 64 bits", () => {
  const question = { op: "arena_odds", race: "nord", gender: "male", at_least: { str: 70, end: 65 } };
  const perfect = { str: 96, int: 51, wil: 51, agi: 51, spd: 61, end: 71, per: 61, luc: 61 };
  const chances = results([
    question,
    { ...question, dice: "original" },
    { ...question, dice: "original", at_least: perfect },
  ]);
  assert.deepEqual(
    chances.map(({ fraction }) => fraction),
    ["984847228/1220703125", "79177031/161243136", `1/${6n ** 37n}`],
  );
  const throws = ["documented", "original"].flatMap((dice) =>
    Array.from({ length: 100 }, (_, at) => ({ op: "arena_odds", roll: at + 1, dice })),
  );
  for (const { probabilities } of results(throws))
    assert.ok(Math.abs(Object.values(probabilities).reduce((a, b) => a + b) - 1) < 1e-12);
});

test("both builds seed, quiz, spend and search alike", () => {
  const [seeded, quiz, spent, found] = results([
    { op: "arena_state", seed: 7 },
    { op: "arena_quiz", answers: Array(10).fill("warrior") },
    { op: "arena_spend", character: nord },
    { op: "arena_search", character: nord, at_least: { str: 88, luc: 55 } },
  ]);
  assert.equal(seeded.state, 3097284135);
  assert.equal(quiz.class, "knight");
  assert.deepEqual(spent.character.bonus, { str: 5, agi: 2, end: 4 });
  assert.ok(found.form.sheet.attributes.str >= 88 && found.form.sheet.attributes.luc >= 55);
  assert.deepEqual([found.character.state, found.character.rerolls], [nord.state, (nord.rerolls ?? 0) + 1]);
});

test("both builds refuse alike", () => {
  const replies = askBoth([
    { op: "arena_odds", roll: 0 },
    { op: "arena_odds", race: "orc" },
    { op: "check", character: { ...nord, state: 65536 } },
    { op: "arena_search", character: nord, at_least: { str: 96 } },
    { op: "arena_search", character: nord, at_least: { str: 60 }, rules: { max_rerolls: 3 } },
    { op: "arena_spend", character: { game: "arena" } },
  ]);
  assert.deepEqual(
    replies.map(({ error }) => error?.kind),
    ["unreadable", "unreadable", "unreadable", "refused", "refused", "refused"],
  );
});
