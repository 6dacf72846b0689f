import { useMemo, useState } from "preact/hooks";
import { versions } from "../store/browser";
import { type Merged, parsed } from "../store/document";
import { Button } from "../ui/button";
import { ClashList } from "../ui/clashes";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { Sentences } from "./changes";
import { accepted, asCopied, updateOf, withSettled } from "./copies";
import { changesSince, type Rules } from "./door";
import { copyOf, isSameRules, type RuleSet } from "./sets";

interface Props {
  set: RuleSet;
  copy: Rules;
  onChange: (rules: Rules) => void;
}

function Update({ set, copy, onChange, offered }: Props & { offered: Merged }) {
  const [update, setUpdate] = useState(offered);
  const changes = useMemo(() => changesSince(copy, parsed(update.text)), [update]);
  return (
    <Notice tone="note">
      <p>{set.name} has changed since this copy was made.</p>
      {changes.length > 0 && <Sentences label="What an update changes" list={changes} />}
      {update.clashes.length > 0 && (
        <p>The set and this copy disagree. What is here stays, unless you choose.</p>
      )}
      <ClashList
        clashes={update.clashes}
        settle={(clash, side) => setUpdate(withSettled(update, clash, side))}
      />
      <p>
        <Button kind="primary" onClick={() => onChange(accepted(set, update))}>
          Update these rules
        </Button>
      </p>
    </Notice>
  );
}

/** How a copy stands to its set: what the set has gained since, and what the copy has of its own. */
export function CopyStanding(props: Props) {
  const { set, copy, onChange } = props;
  const latest = versions.of(set.doc)[0]?.mark;
  const { update, own } = useMemo(() => {
    const base = asCopied(set, copy);
    const own = isSameRules(base, copy) ? [] : changesSince({ ...base, name: copy.name }, copy);
    return { update: updateOf(set, copy, base), own };
  }, [set.value, copy, latest]);
  const reset = () => {
    onChange(copyOf(set));
    toast(`These rules are now exactly ${set.name}.`, { label: "Undo", run: () => onChange(copy) });
  };
  return (
    <>
      {update && <Update key={update} {...props} offered={update} />}
      {own.length > 0 && (
        <div class="card stack tight">
          <p>Set here, beyond {set.name}:</p>
          <Sentences label="Set here" list={own} />
          <p>
            <Button kind="quiet" icon="undo" onClick={reset}>
              Use the set alone
            </Button>
          </p>
        </div>
      )}
    </>
  );
}
