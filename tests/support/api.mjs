// A client for the server's API that holds every answer against openapi.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { root } from "./muster.mjs";

export const description = JSON.parse(readFileSync(join(root, "apps/server/openapi.json"), "utf8"));

export const operations = Object.entries(description.paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([method]) => method !== "parameters")
    .map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
);

/** Each "operationId status" that this process has seen the server answer. */
export const seen = new Set();

const ajv = new Ajv({ strict: false, allErrors: true });
const validators = new Map();

const resolved = (part) =>
  part.$ref
    ? part.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], description)
    : part;

/**
 * The description lets answers grow. Here a member that it does not describe is a fault, so each object with
 * described members is closed, once its parts are merged.
 */
function closed(part) {
  const schema = resolved(part);
  if (schema.items) return { ...schema, items: closed(schema.items) };
  if (schema.additionalProperties)
    return { ...schema, additionalProperties: closed(schema.additionalProperties) };
  const parts = (schema.allOf ?? [schema]).map(resolved);
  if (!parts[0].properties || schema === description.components.schemas.Character) return schema;
  const members = parts.flatMap(({ properties }) => Object.entries(properties));
  return {
    type: "object",
    required: parts.flatMap(({ required }) => required),
    properties: Object.fromEntries(members.map(([key, member]) => [key, closed(member)])),
    additionalProperties: false,
  };
}

function assertDescribed(value, part, what) {
  const { schema } = resolved(part).content["application/json"];
  if (!validators.has(schema)) validators.set(schema, ajv.compile(closed(schema)));
  const validate = validators.get(schema);
  assert.ok(validate(value), `${what}: ${JSON.stringify(validate.errors)}`);
}

/**
 * Calls an operation by its id, and gives `status`, `headers` and `body`. A string or a Buffer is sent as it is.
 * A server may bring a `fetch` of its own.
 */
export async function call(server, id, { token, number, body, headers } = {}) {
  const operation = operations.find(({ operationId }) => operationId === id);
  const isRaw = typeof body === "string" || Buffer.isBuffer(body);
  const url = new URL(`.${operation.path.replace("{number}", number)}`, server.url);
  const response = await (server.fetch ?? fetch)(url, {
    method: operation.method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: isRaw ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const answer = { status: response.status, headers: response.headers, body: text && JSON.parse(text) };

  const described = operation.responses[answer.status];
  assert.ok(described, `${id} is not described as answering ${answer.status}: ${text}`);
  if (text || resolved(described).content) assertDescribed(answer.body, described, `${id} ${answer.status}`);
  if (response.ok && body && !isRaw) assertDescribed(body, operation.requestBody, `the request for ${id}`);
  seen.add(`${id} ${answer.status}`);
  return answer;
}

/** The body of an answer that must be a success. */
export async function succeed(server, id, request) {
  const { status, body } = await call(server, id, request);
  assert.ok(status < 300, `${id}: ${status} ${JSON.stringify(body)}`);
  return body;
}

/** The body of an answer that must be this error. */
export async function refused(answer, status, code) {
  const { status: given, body } = await answer;
  assert.deepEqual([given, body.code], [status, code], body.error);
  return body;
}

/** A party without what only the running server knows. */
export const lasting = (party) => ({
  ...party,
  run: undefined,
  seats: party.seats.map((seat) => ({ ...seat, in_touch: undefined, last_heard: undefined })),
});

/** Opens a table, and gives its `gm` and `join` tokens and a token in `seats` for each of `players`. */
export async function openTable(server, { players = [], host, ...table } = {}) {
  const body = { name: "The Salt Road", game: "swords", rules: { power_level: "medium" }, ...table };
  const opened = await succeed(server, "openTable", { token: host, body });
  const seats = [];
  for (const player of players) {
    seats.push(
      (await succeed(server, "takeSeat", { token: opened.join_token, body: { player } })).seat_token,
    );
  }
  return { gm: opened.gm_token, join: opened.join_token, seats };
}

/** Until a seat has shared play, its revision is its version. */
export const handIn = (server, token, version, character, revision = version) =>
  call(server, "handIn", { token, body: { version, revision, character } });

/** Spends 18 character points: all that the medium power level has, and 4 more than the low one. */
export const ysolde = {
  game: "swords",
  name: "Ysolde",
  race: "human",
  pcp: { race: 1, attributes: 4, boons_banes: 4, skills: 4, wealth: 4, proficiencies: 1 },
};

const ford = { format: 2, id: "ford", name: "The ford", seed: "a", rules: {} };

/** A body that each operation would accept, from a table at version 1 whose seat has handed in once. */
export const sampleBodies = {
  check: ysolde,
  openTable: { name: "Another", game: "swords" },
  changeTable: { version: 1, name: "Renamed", rules: {} },
  giveVerdict: { version: 1, table_version: 1, status: "returned" },
  takeSeat: { player: "Cai" },
  handIn: { version: 1, revision: 1, character: ysolde },
  sharePlay: { revision: 1, character: { ...ysolde, condition: { fatigue: 2 } } },
  giveAward: { arc: 3 },
  recordAwards: { awards: [{ id: "lost", seats: [1], arc: 3 }] },
  keepEncounter: { id: "ford", lineage: { desk: 2 }, encounter: ford },
  tellRoll: { text: "Climbing: 3 successes" },
};

/** The token that an operation takes, of a table's `gm`, `join` and `seats`. */
export const tokenFor = ({ security }, { gm, join, seats }) =>
  ({ gm, join, seat: seats[0] })[Object.keys(security[0] ?? {})[0]];

/** A table at which every sample body and the number 1 are accepted. */
export async function tableInPlay(server, name = "The Salt Road") {
  const table = await openTable(server, { name, players: [`${name} one`, `${name} two`] });
  for (const token of table.seats) await handIn(server, token, 0, { ...ysolde, name });
  await succeed(server, "giveAward", { token: table.gm, body: { arc: 1 } });
  const body = { id: "ford", lineage: { desk: 1 }, encounter: { ...ford, name } };
  await succeed(server, "keepEncounter", { token: table.gm, body });
  return { ...table, seat: table.seats[0] };
}
