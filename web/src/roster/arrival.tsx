// A file or link that is another version of something kept here.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { titleOf } from "../store/bin";
import { store, versions } from "../store/browser";
import { type Change, type Doc, mergeTexts } from "../store/document";
import { Button } from "../ui/button";
import { ClashList } from "../ui/clashes";
import { closeDialog, showDialog } from "../ui/dialog";
import { toast } from "../ui/toast";

export interface Arrival {
  name: string;
  text: string;
  /** What is kept here with its id. There is more than one where a file was copied. */
  known: { doc: Doc; address: string }[];
  /** What an update would change, in words. */
  changes: (before: string, after: string) => ComponentChildren;
  /** Keeps it under an id of its own, and gives its address. */
  keepBoth: () => string;
}

interface Props {
  arrival: Arrival;
  onDone: (address: string) => void;
}

function Update({ arrival, onDone, doc: offered, address }: Props & Arrival["known"][number]) {
  const documents = store.of(offered.kind);
  const doc = documents.get(offered.id) ?? offered;
  const theirs = arrival.text;
  const { base, merged, changes } = useMemo(() => {
    const base = versions.baseFor(doc, theirs);
    const merged = mergeTexts(store.merge, doc.kind, base, doc.text, theirs);
    return { base, merged, changes: merged.text !== doc.text && arrival.changes(doc.text, merged.text) };
  }, [doc.text, theirs]);
  const name = titleOf(doc);
  const take = (change: Change) => {
    const editing = documents.editing(doc.id);
    const step = editing.edit(change);
    versions.noteUpdate(doc, theirs);
    onDone(address);
    toast(`${name} is updated.`, step && { label: "Undo", run: () => editing.undo(step) });
  };
  const isNews = !!changes || merged.clashes.length > 0;
  return (
    <section class="card stack tight">
      <p>
        {isNews
          ? `You have another version of ${name}. An update keeps your own changes.`
          : `You have had this version of ${name} before, so there is nothing to update. You can still take it as it is.`}
      </p>
      {changes}
      {merged.clashes.length > 0 && (
        <>
          <p>The two versions disagree here. You choose after the update.</p>
          <ClashList clashes={merged.clashes} />
        </>
      )}
      <p>
        <Button
          kind="primary"
          onClick={isNews ? () => take({ merge: { base, theirs } }) : () => onDone(address)}
        >
          {isNews ? "Update" : "Open"} {name}
        </Button>
      </p>
      {merged.text !== theirs && (
        <details>
          <summary>Take this version as it is</summary>
          <div class="stack tight">
            {arrival.changes(doc.text, theirs)}
            <p>
              <Button onClick={() => take({ text: theirs })}>Replace yours with it</Button>
            </p>
          </div>
        </details>
      )}
    </section>
  );
}

export const ArrivalOffer = ({ arrival, onDone }: Props) => (
  <>
    {arrival.known.map((known) => (
      <Update key={known.doc.id} {...known} arrival={arrival} onDone={onDone} />
    ))}
    <p>
      <Button onClick={() => onDone(arrival.keepBoth())}>Keep both</Button>
    </p>
  </>
);

interface Asking {
  /** What else there is to say of the files. */
  notes?: string[];
  /** Gets the address of the last. */
  then?: (address: string) => void;
}

function Queue({ arrivals, notes = [], then }: Asking & { arrivals: Arrival[] }) {
  const [at, setAt] = useState(0);
  const arrival = arrivals[at];
  const next = (address: string) => {
    setAt(at + 1);
    if (at + 1 < arrivals.length) return;
    closeDialog();
    then?.(address);
  };
  return (
    <>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      {arrivals.length > 1 && <h3>{`${arrival?.name ?? ""} (${at + 1} of ${arrivals.length})`}</h3>}
      {arrival && <ArrivalOffer key={at} arrival={arrival} onDone={next} />}
    </>
  );
}

/** Asks about each in turn. */
export const offerArrivals = (arrivals: Arrival[], asking: Asking) =>
  showDialog("Update, or keep both?", <Queue arrivals={arrivals} {...asking} />);
