// Holds requests and replies against the door's declarations, through the compiler's own reading of them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import ts from "typescript";

import { root } from "./muster.mjs";

const primitives = { string: ts.TypeFlags.String, number: ts.TypeFlags.Number };
const isOptional = (member) => member.flags & ts.SymbolFlags.Optional;

/** One name for a member, however many generic types have a copy of it. */
function nameOf(member) {
  let owner = member.declarations?.[0];
  while (
    owner &&
    !(owner.name && owner.name.getText() !== member.name && !ts.isTypeParameterDeclaration(owner))
  )
    owner = owner.parent;
  return owner ? `${owner.name.getText()}.${member.name}` : member.name;
}

/** Writes the client into `folder`, and reads it. */
export function declaredDoor(folder) {
  const file = join(folder, "operations.ts");
  execFileSync(process.execPath, [join(root, "scripts/write-client.mjs"), file]);
  const options = { strict: true, types: [], lib: ["lib.es5.d.ts"], module: ts.ModuleKind.Preserve };
  const program = ts.createProgram([file], options);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const named = (name) => checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name));
  const membersOf = (type) => checker.getPropertiesOfType(type);
  const typeOf = (member) => checker.getTypeOfSymbol(member);
  const choicesOf = (type) => (type.isUnion() ? type.types : [type]);
  const mayBeMissing = (member) =>
    isOptional(member) || choicesOf(typeOf(member)).some(({ flags }) => flags & ts.TypeFlags.Undefined);
  const isList = (type) => checker.isArrayType(type) || checker.isTupleType(type);
  const isObject = (type) =>
    type.flags & (ts.TypeFlags.Object | ts.TypeFlags.NonPrimitive) || type.isIntersection();

  function membersMisfits(type, value, path, seen) {
    const declared = membersOf(type).flatMap((member) => {
      if (value[member.name] === undefined)
        return mayBeMissing(member) ? [] : [`${path}.${member.name} is missing`];
      if (isOptional(member)) seen.push(member);
      return misfits(typeOf(member), value[member.name], `${path}.${member.name}`, seen);
    });
    const each = type.getStringIndexType();
    const indexed = each
      ? Object.entries(value).flatMap(([key, one]) => misfits(each, one, `${path}.${key}`, seen))
      : [];
    return [...declared, ...indexed];
  }

  /** Where a value departs from a type. The optional members that it has are added to `seen`. */
  function misfits(type, value, path, seen = []) {
    const unless = (fits) =>
      fits ? [] : [`${path} is ${JSON.stringify(value)?.slice(0, 60)}, not ${checker.typeToString(type)}`];
    if (type.flags & ts.TypeFlags.Any) return [`${path} has a type that could not be read`];
    if (type.flags & ts.TypeFlags.Unknown) return [];
    if (type.isUnion()) {
      const tries = type.types.map((choice) => {
        const members = [];
        return { members, faults: misfits(choice, value, path, members) };
      });
      const fitting = tries.filter(({ faults }) => faults.length === 0);
      for (const member of fitting.flatMap(({ members }) => members)) seen.push(member);
      return fitting.length > 0
        ? []
        : tries.sort((a, b) => a.faults.length - b.faults.length).flatMap(({ faults }) => faults);
    }
    if (type.isLiteral()) return unless(value === type.value);
    if (type.flags & ts.TypeFlags.BooleanLiteral)
      return unless(value === (checker.typeToString(type) === "true"));
    if (value === null) return unless(type.flags & ts.TypeFlags.Null);
    if (typeof value !== "object") return unless(type.flags & primitives[typeof value]);
    if (isList(type)) {
      if (!Array.isArray(value)) return unless(false);
      const parts = checker.getTypeArguments(type);
      return value.flatMap((one, at) => misfits(parts[at] ?? parts[0], one, `${path}[${at}]`, seen));
    }
    return isObject(type) && !Array.isArray(value) ? membersMisfits(type, value, path, seen) : unless(false);
  }

  /** Every optional member that can have a value, at any depth. */
  function optionalsIn(type, met = new Set()) {
    if (met.has(type)) return [];
    met.add(type);
    const within = (types) => types.flatMap((one) => (one ? optionalsIn(one, met) : []));
    if (type.isUnion()) return within(type.types);
    if (isList(type)) return within(checker.getTypeArguments(type));
    if (!isObject(type)) return [];
    const members = membersOf(type).filter((member) => !(typeOf(member).flags & ts.TypeFlags.Undefined));
    return [...members.filter(isOptional), ...within([...members.map(typeOf), type.getStringIndexType()])];
  }

  const forms = membersOf(named("Operations")).flatMap((operation) =>
    choicesOf(typeOf(operation)).map((form, at) => {
      const [takes, gives] = ["takes", "gives"].map((side) => typeOf(form.getProperty(side)));
      const members = choicesOf(takes).flatMap(membersOf);
      const keys = members
        .filter((member) => !(typeOf(member).flags & ts.TypeFlags.Undefined))
        .map(({ name }) => name);
      return {
        op: operation.name,
        name: at ? `${operation.name} (form ${at + 1})` : operation.name,
        takes,
        gives,
        keys: [...new Set(keys)],
      };
    }),
  );
  return { forms, named, misfits, optionalsIn, nameOf };
}
