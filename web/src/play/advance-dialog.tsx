import { useState } from "preact/hooks";
import { count } from "../lib/words";
import { book } from "../store/book";
import { Check } from "../ui/fields";
import { Chips, Input, typedNumber } from "../ui/taps";
import { EditDialog } from "./controls";
import { entryEdit } from "./record";
import type { Offer, PlayProps } from "./types";
import { useTyped } from "./typed";

interface Props extends PlayProps {
  onClose: () => void;
}

export function AwardDialog({ session, onClose }: Props) {
  const [arc, setArc] = useTyped(session, ["award", "arc"], "");
  const [lost, setLost] = useTyped(session, ["award", "lost"], false);
  const edits = (note: string) => [
    entryEdit({ do: "award", arc: typedNumber((lost ? "-" : "") + arc.trim()), note }),
  ];
  return (
    <EditDialog
      session={session}
      title="Arc points"
      action={lost ? "Take them away" : "Add them"}
      note="What for"
      edits={edits}
      onClose={onClose}
    >
      <Input first numeric required label="How many" value={arc} onInput={setArc} />
      <Check checked={lost} onChange={setLost}>
        A penalty, as for a broken oath
      </Check>
    </EditDialog>
  );
}

const isFree = ({ entry }: Offer) =>
  entry.do === "end" || (entry.do === "advance" && entry.field.startsWith("banes."));

/** "Strength 6" for what has levels, and otherwise the name. */
export const offerTitle = ({ name, level, entry, names }: Offer) =>
  !names && /^(attributes\.|skills\.|arts\.|school_level)/.test(entry.field)
    ? `${name} ${level - 1} → ${level}`
    : name;

export function priceText(offer: Offer): string {
  if (isFree(offer)) return offer.entry.do === "end" ? "can end" : "";
  if (offer.price !== undefined) return `${offer.price} arc`;
  return offer.last?.exact ? `${offer.last.arc} arc last time` : "";
}

/** What was typed for the same advance of any character. */
const bookPrice = (offer: Offer) => [book().arc_prices[offer.book ?? ""]?.costs].flat()[0];

function priceHint(offer: Offer): string {
  const { price, last } = offer;
  if (price !== undefined) return `The rules ask ${price}.`;
  if (last?.exact) return `As you paid last time: ${last.text}.`;
  if (bookPrice(offer) !== undefined) return "As you entered it for another character.";
  const hint = "Look the price up in your book. Muster remembers it.";
  return last ? `${hint} You paid ${last.arc} for “${last.text}”.` : hint;
}

export function AdvanceDialog({ session, offer, onClose }: Props & { offer: Offer }) {
  const { entry, price, last, points: saved = 0 } = offer;
  const [usesPoints, setUsesPoints] = useState(saved > 0);
  const [typedArc, setArc] = useTyped<string | undefined>(
    session,
    [entry, offer.level, price, "arc"],
    undefined,
  );
  const [form, setForm] = useTyped(session, [entry, "words"], { named: "", detail: "" });
  const [rank, setRank] = useState(1);
  const box = (key: keyof typeof form) => ({
    value: form[key],
    onInput: (text: string) => setForm({ ...form, [key]: text }),
  });
  const points = usesPoints ? saved : 0;
  const arc =
    typedArc ??
    (price === undefined
      ? String((last?.exact ? last.arc : bookPrice(offer)) ?? "")
      : String(price - points));
  const edits = (note: string) => [
    entryEdit({
      ...entry,
      detail: entry.detail ?? form.detail.trim(),
      field: entry.field.replace("{}", () => form.named.trim()),
      rank: rank > 1 ? rank : undefined,
      arc: isFree(offer) ? undefined : typedNumber(arc),
      points: points || undefined,
      note,
    }),
  ];
  const action =
    entry.do === "end"
      ? "End it"
      : entry.do === "buy_off"
        ? "Buy it off"
        : isFree(offer)
          ? "Take the bane"
          : "Advance";
  return (
    <EditDialog
      session={session}
      title={offerTitle(offer)}
      action={action}
      note="Note"
      edits={edits}
      onClose={onClose}
    >
      {offer.note && <p>{offer.note}</p>}
      {offer.names && <Input first required label={offer.names} {...box("named")} />}
      {offer.ranks && (
        <Chips
          label="Rank"
          value={rank}
          options={offer.ranks.map((_, index) => index + 1)}
          nameOf={(number) => offer.ranks?.[number - 1] ?? ""}
          onChange={setRank}
        />
      )}
      {offer.asks && <Input label={offer.asks.label} suggestions={offer.asks.options} {...box("detail")} />}
      {saved > 0 && (
        <Check checked={usesPoints} onChange={setUsesPoints}>
          Pay {count(saved, "proficiency point")} saved at creation
        </Check>
      )}
      {isFree(offer) ? (
        entry.do === "advance" && <p class="hint">A bane that comes in play earns no points.</p>
      ) : (
        <Input
          numeric
          required
          first={!arc && !offer.names}
          label={`Arc points (you have ${session.view.form.sheet.arc.left})`}
          hint={priceHint(offer)}
          value={arc}
          onInput={setArc}
        />
      )}
    </EditDialog>
  );
}
