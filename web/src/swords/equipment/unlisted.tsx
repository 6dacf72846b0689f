import { useState } from "preact/hooks";
import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { PackOffer } from "../../workshop";
import { allowsOwnItems } from "../parts";
import type { StepProps } from "../types";
import { OwnItemForm } from "./own-item";

/** The ways to get what the shop does not sell. */
export function Unlisted({ session, search }: StepProps & { search: string }) {
  const [adding, setAdding] = useState(false);
  const onDone = () => {
    setAdding(false);
    toast("It is in your gear.");
  };
  return (
    <div class="stack tight">
      <PackOffer session={session} search={search} />
      {!allowsOwnItems({ session }) ? (
        <p class="hint">These rules allow only listed items. Ask your game master to add it.</p>
      ) : (
        <p>
          <Button icon="plus" onClick={() => setAdding(true)}>
            Add it yourself
          </Button>
        </p>
      )}
      {adding && (
        <Dialog title="An item of your own" onClose={() => setAdding(false)}>
          <OwnItemForm session={session} called={capitalised(search.trim())} onDone={onDone} />
        </Dialog>
      )}
    </div>
  );
}
