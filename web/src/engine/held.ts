// A character that the engine holds, so that a key sends only its edit and hears only what changed. Every view
// has its whole text, so whatever the engine has lost or let go is simply sent again.
import { withChanges } from "./changes";
import { ask } from "./engine";
import type { Edit, HeldView, Parts, Reply, Shapes, View, WantedParts } from "./types";

export type PartKind = keyof Parts;

interface Version {
  handle: number;
  told: HeldView;
  /** The parts that came with it. */
  wanted: Required<WantedParts>;
  /** The groups of fields, and the listings, that were asked for afterwards. */
  fetched: Record<PartKind, Map<string, Record<string, unknown>>>;
}

export interface EditRequest {
  /** A whole new file. */
  character?: unknown;
  edits?: Edit[];
  force?: boolean;
  plan?: boolean;
}

/** For passing on a request whose types its maker has checked. */
export const askAnything = ask as <T>(op: string, args: object) => Reply<T>;

/** Never used twice, so a handle from before a restart of the engine names nothing after it. */
let lastHandle = 0;

const wasLetGo = ({ error }: Reply<unknown>) => error?.problems[0]?.path === "handle";

const textOf = ({ text }: HeldView) =>
  typeof text === "string"
    ? text
    : `{${Object.values(text).reduce((soFar, pieces) => (soFar && `${soFar},`) + pieces.join(""), "")}\n}\n`;

export class HeldCharacter<S extends Shapes> {
  /** At most two: the latest, and the one that it came from, where a spell of typing starts again. */
  private versions = new Map<View, Version>();
  private latest?: Version;

  /** `rules` replace the character's own. `wanted` gives the parts that are on the screen. */
  constructor(
    private readonly rules: unknown,
    private readonly wanted: () => Required<WantedParts>,
  ) {}

  /** The view after an edit of `from`. */
  edit(from: View, request: EditRequest): Reply<View<S>> {
    const { result: version, error } = this.hold(from, request);
    if (error) return { error };
    const { character, form, details } = version.told;
    const view = { character, form, details, text: textOf(version.told) };
    this.versions.set(view, version);
    return { result: view };
  }

  /** Any operation on a character. `mode` is that in which `view` was made. */
  ask<T>(view: View, mode: object, op: string, args: object): Reply<T> {
    const held = this.versions.get(view);
    const reply = held && askAnything<T>(op, { handle: held.handle, ...args });
    if (reply && !wasLetGo(reply)) return reply;
    this.versions.delete(view);
    const { result: version, error } = this.hold(view, mode);
    if (error) return { error };
    this.versions.set(view, version);
    return askAnything(op, { handle: version.handle, ...args });
  }

  /** A field or a listing. If it did not come with the view, it is fetched with the rest of its group. */
  part(view: View, mode: object, kind: PartKind, name: string): unknown {
    const held = this.versions.get(view);
    if (held?.wanted[kind].includes(name)) return held.told[kind][name];
    const [group = ""] = name.split(".", 1);
    let found = held?.fetched[kind].get(group);
    if (!found) {
      const { result, error } = this.ask<Parts>(view, mode, "parts", { [kind]: [group] });
      if (error) throw new Error(error.message);
      this.versions.get(view)?.fetched[kind].set(group, (found = result[kind]));
    }
    return found?.[name];
  }

  private hold(from: View, request: EditRequest): Reply<Version> {
    const start = this.versions.get(from);
    const [handle, wanted] = [++lastHandle, this.wanted()];
    const release = [...this.versions.values()].filter((held) => held !== start).map((held) => held.handle);
    const common = { ...request, ...wanted, as: handle, since: this.latest?.handle, release };
    const sendFile = () =>
      ask("hold", {
        ...common,
        character: request.character ?? from.text,
        rules: this.rules,
      });
    let reply =
      start && request.character === undefined
        ? ask("hold", { handle: start.handle, ...common })
        : sendFile();
    if (wasLetGo(reply)) reply = sendFile();
    if (reply.error) return reply;
    const told = withChanges(this.latest?.told, reply.result) as HeldView;
    this.versions = new Map(start && [[from, start]]);
    this.latest = { handle, told, wanted, fetched: { fields: new Map(), listings: new Map() } };
    return { result: this.latest };
  }
}
