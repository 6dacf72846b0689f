import { useRef, useState } from "preact/hooks";
import { Button } from "./button";

/** A link to pass on, with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState({ text, outcome: "" });
  const setOutcome = (outcome: string) => setSaid({ text, outcome });
  const copy = async () => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no clipboard API
      setOutcome(document.execCommand("copy") ? "Copied." : "It is selected: now copy it.");
    }
  };
  return (
    <div>
      <div class="row bottom">
        <label class="field grow">
          <span>{label}</span>
          <input ref={input} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <Button icon="copy" label={`Copy: ${label}`} onClick={() => void copy()}>
          Copy
        </Button>
      </div>
      <p class="hint" role="status">
        {said.text === text && said.outcome}
      </p>
    </div>
  );
}
