import { useEffect, useRef } from "preact/hooks";
import type { Clash } from "../store/document";
import type { Editing } from "../store/editing";
import { Button } from "./button";
import "./clashes.css";
import { Notice } from "./notice";
import { toast } from "./toast";

const Value = ({ side, text }: { side: string; text: string }) => (
  <p class="clash-value">
    <span class="hint">{side}</span>
    {text || <em>nothing</em>}
  </p>
);

/** Both values of each clash. With `settle`, a button keeps either. */
export function ClashList({ clashes, settle }: { clashes: Clash[]; settle?: Editing["settle"] }) {
  return (
    <ul class="clashes">
      {clashes.map((clash) => {
        const { label, ours, theirs, kept_both: keptBoth } = clash;
        const keep = keptBoth ? "Keep both" : "Keep this";
        return (
          <li key={clash}>
            <strong>{label}</strong>
            <Value side="Here" text={ours} />
            {settle && !keptBoth && (
              <Button label={`${keep}: ${label}`} onClick={() => settle(clash, "ours")}>
                {keep}
              </Button>
            )}
            <Value side="The other version" text={theirs} />
            {settle && (
              <Button label={`Use this: ${label}`} onClick={() => settle(clash, "theirs")}>
                Use this
              </Button>
            )}
            {keptBoth && <p class="hint clash-value">Both texts are kept for now.</p>}
            {settle && keptBoth && (
              <Button label={`${keep}: ${label}`} onClick={() => settle(clash, "ours")}>
                {keep}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Shows and settles what two versions of a document both changed. It serves every kind of document. */
export function Clashes({ editing }: { editing?: Editing }) {
  const clashes = editing?.clashes ?? [];
  const section = useRef<HTMLElement>(null);
  const isClashing = clashes.length > 0;
  useEffect(() => {
    const { current } = section;
    if (!current || current.getBoundingClientRect().top >= 0) return;
    toast("Something was changed in two places.", {
      label: "Show",
      run: () => current.scrollIntoView({ block: "center" }),
    });
  }, [isClashing]);
  if (!editing || !isClashing) return null;
  return (
    <section ref={section} class="clash-notice" aria-label="Changed in two places" aria-live="polite">
      <Notice tone="warning">
        <p>
          <strong>Changed in two places.</strong> All other changes are merged. Choose what to keep.
        </p>
        <ClashList clashes={clashes} settle={(clash, side) => editing.settle(clash, side)} />
        {clashes.length > 1 && (
          <p>
            <Button kind="quiet" onClick={() => clashes.forEach((clash) => editing.settle(clash, "ours"))}>
              Keep all as they are here
            </Button>
          </p>
        )}
      </Notice>
    </section>
  );
}
