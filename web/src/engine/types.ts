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

/** Arguments with no key that the operation lacks. */
export type Exactly<Args, Op extends Operation> = Args &
  Record<Exclude<keyof Args, KeysOf<Operations[Op]["takes"]>>, never>;

type Answer<Form, Args> = Form extends { takes: infer Takes; gives: infer Gives }
  ? ([Args] extends [never] ? object : Args) extends Lacking<Takes, OfSession>
    ? Gives
    : never
  : never;

/** Of an operation's several forms, the result of the one that these arguments fit. */
export type ResultOf<Op extends Operation, Args = never> = Answer<Operations[Op], Args>;
