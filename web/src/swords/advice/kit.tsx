import { untracked } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { closeDialog, showDialog } from "../../ui/dialog";
import { Differences } from "../../ui/differences";
import { Check } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import type { StepProps } from "../types";
import { foeName } from "./answers";
import { against } from "./foe";

const title = "The best kit for my purse";

function Kit({ session }: StepProps) {
  const [forOne, setForOne] = useState(false);
  const { base, result, error } = useMemo(
    () => untracked(() => ({ base: session.view.text, ...session.ask("kit", forOne ? against() : {}) })),
    [forOne],
  );
  if (error) return <Notice tone="warning">{error.plain}</Notice>;
  const [gain, ...caveats] = result.notes;
  const money = result.differences.find(({ id }) => id === "budgets.money");
  const apply = () => {
    closeDialog();
    if (session.propose(base, result.text)) toast("You wear the new kit. Undo takes it back.");
  };
  return (
    <>
      <div role="status">
        <p>
          <strong>{gain}</strong>
        </p>
        {money && <p>{money.text}.</p>}
      </div>
      <Check checked={forOne} onChange={setForOne}>
        Only against {foeName(session)}
      </Check>
      <p class="hint">
        {!forOne && "The odds are against all the typical foes. "}
        {caveats.join(" ")}
      </p>
      {result.changes.length > 0 && (
        <div class="row">
          <Button kind="primary" onClick={apply}>
            Buy this kit
          </Button>
          <Button kind="quiet" onClick={closeDialog}>
            Keep what I have
          </Button>
        </div>
      )}
      {result.changes.length > 0 && <Differences list={result.differences} folded />}
    </>
  );
}

const offerKit = ({ session }: StepProps) => showDialog(title, <Kit session={session} />);

export const KitButton = ({ session }: StepProps) => (
  <p>
    <Button icon="shield" onClick={() => offerKit({ session })}>
      {title}
    </Button>
  </p>
);

/** Shares a line with the tabs of Equipment, so that a phone shows no fewer goods for it. */
export const KitShortcut = ({ session }: StepProps) => (
  <p class="kit-shortcut">
    <Button label={title} onClick={() => offerKit({ session })}>
      <span>Best kit</span>
      <span>{title}</span>
    </Button>
  </p>
);
