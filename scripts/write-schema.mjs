// Writes the tables' part of schemas/house-rules.schema.json from the engine's description of them.
// Usage: node scripts/write-schema.mjs [PATH-OF-MUSTER]
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const path = new URL("../schemas/house-rules.schema.json", import.meta.url);
const ref = (name) => ({ $ref: `#/$defs/${name}` });

/** In a merge patch, null takes any value away. */
const object = (rest) => ({ type: ["object", "null"], ...rest });
const closed = (properties) => object({ additionalProperties: false, properties });

/** The objects that many keys hold, by their own first key. */
const sharedObjects = { tn: "attack", on: "effect" };

function numberSchema({ type, min, max, words }) {
  const named = { "0,1000000": "quantity", "1,1000000": "positive", "-1000000,1000000": "modifier" }[
    [min, max]
  ];
  if (type === "integer" && named) return words ? { anyOf: [ref(named), { enum: words }] } : ref(named);
  return { type: [type === "integer" ? "integer" : "number", "null"], minimum: min, maximum: max };
}

/** The whole schema, with its generated parts as `muster` gives them now. */
export function houseRulesSchema(muster) {
  const ask = (...args) => JSON.parse(execFileSync(muster, args, { maxBuffer: 1 << 24 }));
  const description = ask("generate", "tables");
  const shipped = ask("list", "swords", "--json");
  const schema = JSON.parse(readFileSync(path, "utf8"));
  const { $defs } = schema;

  const propertiesOf = (keys = []) =>
    Object.assign(
      {},
      ...keys.map((shape) =>
        shape.key ? { [shape.key]: { ...schemaOf(shape), title: shape.label } } : propertiesOf(shape.keys),
      ),
    );
  const rowOf = (keys, named = true) => ({ ...(named && { name: ref("name") }), ...propertiesOf(keys) });

  function schemaOf(shape) {
    switch (shape.type) {
      case "integer":
      case "decimal":
        return numberSchema(shape);
      case "word":
        return { enum: [...shape.words, null] };
      case "link":
        return ref(`id_${shape.table}` in $defs ? `id_${shape.table}` : "name");
      case "list":
        return {
          ...(shape.bare
            ? { type: ["array", "string", "null"], maxLength: 200 }
            : { type: ["array", "null"] }),
          maxItems: shape.most,
          items: schemaOf(shape.element),
        };
      case "map":
        return object({ additionalProperties: schemaOf(shape.element) });
      case "rows":
        return object({ additionalProperties: closed(rowOf(shape.keys)) });
      case "object": {
        const name = sharedObjects[shape.keys[0].key];
        if (name) $defs[name] = closed(propertiesOf(shape.keys));
        return name ? ref(name) : closed(propertiesOf(shape.keys));
      }
      default:
        return ref(shape.type);
    }
  }

  const { properties } = $defs.swords;
  properties.tables.properties = {};
  for (const [key, { label, help, has_rows, named, keys }] of Object.entries(description)) {
    const row = closed(rowOf(keys, named));
    const table = has_rows ? object({ additionalProperties: row }) : row;
    properties.tables.properties[key] = { title: label, description: help, ...table };
  }
  // A player's own item has the same keys, among others.
  const items = properties.tables.properties.items;
  $defs.item = { properties: items.additionalProperties.properties };
  items.additionalProperties = object({ ...ref("item"), unevaluatedProperties: false });

  properties.packs = { type: ["array", "null"], items: { enum: Object.keys(shipped.packs) } };
  for (const [key, { note, values }] of Object.entries(shipped.options)) {
    const value =
      key === "proficiency_cost" ? ref("id_proficiency_costs") : values && { enum: Object.keys(values) };
    const number = ref(key === "damage_per_wound_level" ? "positive" : "quantity");
    properties.options.properties[key] = { ...(value ?? number), description: note };
  }
  for (const name of Object.keys($defs).filter((each) => each.startsWith("id_")))
    $defs[name].anyOf[0].enum = Object.keys(shipped[name.slice("id_".length)]);
  return JSON.parse(JSON.stringify(schema));
}

/** What fits on a line stays on one, as does every list of ids. */
function pretty(value, indent = "") {
  const line = JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
  if (typeof value !== "object" || Array.isArray(value) || indent.length + line.length <= 100) return line;
  const members = Object.entries(value).map(
    ([key, inner]) => `${indent}  "${key}": ${pretty(inner, `${indent}  `)}`,
  );
  return `{\n${members.join(",\n")}\n${indent}}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(path, `${pretty(houseRulesSchema(process.argv[2] ?? "build/release/muster"))}\n`);
