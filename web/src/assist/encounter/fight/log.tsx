import type { FightView } from "../../../engine/types";
import { Button } from "../../../ui/button";
import { act, type FightProps } from "./asking";

/** The last deed, and the earlier ones on request. Any can be taken back. */
export function Log({ log: [last, ...earlier], ...fight }: FightProps & Pick<FightView, "log">) {
  const line = ({ id, text }: FightView["log"][number]) => (
    <div key={id} class="row deed">
      <p class="grow">{text}</p>
      <Button
        kind="quiet"
        icon="undo"
        label={`Take back: ${text}`}
        onClick={() => act(fight, { do: "take_back", event: id })}
      />
    </div>
  );
  return (
    <>
      <div role="log" aria-label="The last deed">
        {last && line(last)}
      </div>
      {earlier.length > 0 && (
        <details>
          <summary>Earlier</summary>
          {earlier.map(line)}
        </details>
      )}
    </>
  );
}
