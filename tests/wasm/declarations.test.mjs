// The compiler holds the app to the door's declarations, and this holds the engine to them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { declaredDoor } from "../support/declared-door.mjs";
import { tourTheDoor } from "../support/door-tour.mjs";
import { startWasm } from "../support/doors.mjs";
import { scratch } from "../support/muster.mjs";

const engine = startWasm();
const isLike = (form, { op, args }, door) =>
  form.op === op &&
  Object.keys(args).every((key) => form.keys.includes(key) || key === "entropy") &&
  door.misfits(form.takes, args, op).length === 0;

/** Every way in which the exchanges depart from the declarations, or leave one of them untried. */
function faultsIn(exchanges, door) {
  const seen = [];
  const answered = new Set();
  const faults = exchanges.flatMap((exchange) => {
    const { op, args, reply } = exchange;
    const form = door.forms.find((one) => isLike(one, exchange, door));
    if (!form) return [`${op} is not declared to take ${Object.keys(args).join(", ")} as they were sent`];
    if (reply.error) return door.misfits(door.named("Failure"), reply.error, `${op}'s error`, seen);
    answered.add(form);
    return door.misfits(form.gives, reply.result, op, seen).slice(0, 5);
  });
  const had = new Set(seen.map(door.nameOf));
  const declared = door.forms.flatMap(({ gives }) => door.optionalsIn(gives)).map(door.nameOf);
  return [
    ...new Set([
      ...faults,
      ...door.forms.filter((form) => !answered.has(form)).map(({ name }) => `${name} is not in the tour`),
      ...declared.filter((name) => !had.has(name)).map((name) => `no reply has ${name}`),
    ]),
  ];
}

/** An argument is read if nonsense, or nothing, in its place changes some reply. */
function unreadArguments(exchanges, form, door) {
  const asked = exchanges.filter((exchange) => !exchange.reply.error && isLike(form, exchange, door));
  const replies = new Map();
  const replyTo = (exchange) =>
    replies.get(exchange) ??
    replies.set(exchange, engine({ op: exchange.op, ...exchange.args })).get(exchange);
  const isRead = (key) =>
    [[[{}]], "{", undefined].some((other) =>
      asked.some(
        (exchange) => replyTo(exchange) !== engine({ op: exchange.op, ...exchange.args, [key]: other }),
      ),
    );
  return form.keys.filter((key) => !isRead(key)).map((key) => `${form.name} does not read ${key}`);
}

test("the door's declarations", async (t) => {
  const door = declaredDoor(scratch(t));
  const exchanges = [];
  tourTheDoor((op, args = {}) => {
    const reply = JSON.parse(engine({ op, ...args }));
    exchanges.push({ op, args: JSON.parse(JSON.stringify(args)), reply });
    return reply;
  }, scratch(t));

  await t.test("every reply fits, and every declared key is in some reply", () => {
    assert.deepEqual(faultsIn(exchanges, door), []);
  });

  await t.test("every declared argument is read", () => {
    assert.deepEqual(
      door.forms.flatMap((form) => unreadArguments(exchanges, form, door)),
      [],
    );
  });

  await t.test("a renamed key is caught, whether it is required, optional or an argument", () => {
    const gear = exchanges.filter(({ op }) => op === "play_gear");
    const faultsAfterRenaming = (key) =>
      faultsIn(JSON.parse(JSON.stringify(gear).replaceAll(`"${key}":`, '"renamed":')), door);
    assert.ok(faultsAfterRenaming("load").includes("play_gear.load is missing"));
    assert.ok(!faultsAfterRenaming("load").includes("no reply has Stack.bundle"));
    assert.ok(faultsAfterRenaming("bundle").includes("no reply has Stack.bundle"));
    const dice = door.forms.find(({ op }) => op === "dice");
    assert.deepEqual(unreadArguments(exchanges, { ...dice, keys: [...dice.keys, "target"] }, door), [
      "dice does not read target",
    ]);
  });
});
