// Holds JSON against TypeScript types, through the compiler's own reading of them.
import { join } from "node:path";

import ts from "typescript";

import { root } from "./muster.mjs";

const primitives = { string: ts.TypeFlags.String, number: ts.TypeFlags.Number };

/**
 * Reads the types that a file exports. `misfits(name, value)` lists where a value departs from one of them, and
 * `neverSeen()` the optional members that no value has had so far.
 */
export function typesOf(file) {
  const { config } = ts.readConfigFile(join(root, "web/tsconfig.json"), ts.sys.readFile);
  const program = ts.createProgram(
    [file],
    ts.parseJsonConfigFileContent(config, ts.sys, join(root, "web")).options,
  );
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const seen = new Map();

  function membersMisfits(type, value, path) {
    const members = checker.getPropertiesOfType(type);
    const declared = members.flatMap((member) => {
      const present = Object.hasOwn(value, member.name);
      seen.set(member, seen.get(member) || present);
      if (present)
        return misfits(checker.getTypeOfSymbol(member), value[member.name], `${path}.${member.name}`);
      return member.flags & ts.SymbolFlags.Optional ? [] : [`${path}.${member.name} is missing`];
    });
    const each = type.getStringIndexType();
    const indexed = each
      ? Object.entries(value).flatMap(([key, one]) => misfits(each, one, `${path}.${key}`))
      : [];
    return [...declared, ...indexed];
  }

  function misfits(type, value, path) {
    const unless = (fits) =>
      fits ? [] : [`${path} is ${JSON.stringify(value).slice(0, 60)}, not ${checker.typeToString(type)}`];
    if (type.flags & ts.TypeFlags.Any) return [`${path} has a type that could not be read`];
    if (type.flags & ts.TypeFlags.Unknown) return [];
    if (type.isUnion()) {
      const tries = type.types.map((one) => misfits(one, value, path));
      return tries.some((one) => one.length === 0) ? [] : tries.flat();
    }
    if (type.isLiteral()) return unless(value === type.value);
    if (type.flags & ts.TypeFlags.BooleanLiteral)
      return unless(String(value) === checker.typeToString(type) && typeof value === "boolean");
    if (value === null) return unless(type.flags & ts.TypeFlags.Null);
    if (typeof value !== "object") return unless(type.flags & primitives[typeof value]);
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      if (!Array.isArray(value)) return unless(false);
      const parts = checker.getTypeArguments(type);
      return value.flatMap((one, at) => misfits(parts[at] ?? parts[0], one, `${path}[${at}]`));
    }
    const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.NonPrimitive) || type.isIntersection();
    return isObject && !Array.isArray(value) ? membersMisfits(type, value, path) : unless(false);
  }

  const named = (name) => checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name));
  return {
    misfits: (name, value) => misfits(named(name), value, name),
    neverSeen: () => [...seen].flatMap(([member, present]) => (present ? [] : [member.name])),
  };
}
