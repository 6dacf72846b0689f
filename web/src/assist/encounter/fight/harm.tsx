// The figures of a wound, which only the book has.
import type { Harm, PendingWound, TypedHarm } from "../../../engine/types";
import { capitalised } from "../../../lib/words";
import { book, type BookRows, figuresOfWound, noteInBook } from "../../../store/book";
import type { Campaign } from "../../../store/campaign";
import { Check } from "../../../ui/fields";
import { Input, typedNumber } from "../../../ui/taps";

const harms = ["stun", "pain", "bleed"] as const;

export type HarmTexts = Partial<Record<keyof Harm, string>>;

const rowIn = (campaign: Campaign | undefined, id: string) =>
  (campaign?.rules as { tables?: BookRows } | undefined)?.tables?.wounds?.[id];

/** The campaign's rules come first, since that is where the game master corrects a figure. */
export const knownHarm = (wound: PendingWound, campaign?: Campaign): Harm | undefined =>
  rowIn(campaign, wound.book) ?? figuresOfWound(wound);

const textOf = (key: keyof Harm, typed?: HarmTexts, known?: Harm) =>
  typed?.[key] ?? String(known?.[key] ?? "");

/** Undefined while nothing is known or typed. */
export function harmOf(typed?: HarmTexts, known?: Harm): TypedHarm | undefined {
  const [stun = "", pain = "", bleed = ""] = harms.map((key) => textOf(key, typed, known).trim());
  const figureOf = (text: string) => (text ? typedNumber(text) : 0);
  return known || stun || pain || bleed
    ? { stun: figureOf(stun), pain: figureOf(pain), bleed: figureOf(bleed) }
    : undefined;
}

/** A wound's first figures are the book's. A later change is for that one wound. */
export function remember({ book: id, row, proposed }: PendingWound, campaign?: Campaign): void {
  if (!row || proposed?.from_rules || rowIn(campaign, id)) return;
  // Without a campaign there is no editor of rules to correct the book in.
  const rows = { wounds: { [id]: (campaign && book().wounds[id]) ?? row } };
  noteInBook(rows);
  campaign?.addRows(rows);
}

interface Props {
  typed?: HarmTexts;
  known?: Harm;
  onChange: (typed: HarmTexts) => void;
}

export function HarmFields({ typed, known, onChange }: Props) {
  return (
    <>
      <div class="harms">
        {harms.map((key) => (
          <Input
            key={key}
            numeric
            label={capitalised(key)}
            value={textOf(key, typed, known)}
            onInput={(text) => onChange({ ...typed, [key]: text })}
          />
        ))}
      </div>
      <div class="harms">
        {(["stun", "pain"] as const).map((key) => (
          <Check
            key={key}
            checked={textOf(key, typed, known) === "total"}
            onChange={(total) => onChange({ ...typed, [key]: total ? "total" : "" })}
          >
            Total {key}
          </Check>
        ))}
      </div>
      {!known && (
        <p class="hint">Look these up in your book, once. Muster keeps them for every later wound.</p>
      )}
    </>
  );
}

export const harmText = (harm: TypedHarm) => harms.map((key) => `${key} ${harm[key] ?? 0}`).join(", ");
