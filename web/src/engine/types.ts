// What the engine's door takes and gives. `npm run types` writes it from the declarations in src.
import type { Failure, OfCharacter, Operations } from "../../../build/door/operations";

export type * from "../../../build/door/operations";

export type Reply<T> = { result: T; error?: undefined } | { result?: undefined; error: Failure };

export type Operation = keyof Operations;

/** Arguments without the need for the keys `Given`, which the one who asks adds. */
type Lacking<Takes, Given> = Takes extends unknown
  ? { [Key in keyof Takes as Exclude<Key, Given>]: Takes[Key] } & Partial<Takes>
  : never;

type KeysOf<Takes> = Takes extends unknown ? keyof Takes : never;

export type ArgumentsOf<Op extends Operation, Given = never> = Lacking<Operations[Op]["takes"], Given>;

/** What a session adds to each request. */
export type OfSession = keyof OfCharacter;

/** The rest of a call: the arguments, with no key that the operation lacks. They may be left out if none is needed. */
export type Given<Args, Takes> = object extends Takes
  ? [args?: Exactly<Args, Takes>]
  : [args: Exactly<Args, Takes>];

type Exactly<Args, Takes> = Args & Record<Exclude<keyof Args, KeysOf<Takes>>, never>;

type Answer<Form, Args> = Form extends { takes: infer Takes; gives: infer Gives }
  ? Args extends Partial<Takes>
    ? Gives
    : never
  : never;

/** Of an operation's several forms, the result of the one that these arguments fit. */
export type ResultOf<Op extends Operation, Args = object> = Answer<Operations[Op], Args>;
