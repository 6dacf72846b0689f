import { store, waitsForOldTab } from "../store/browser";
import { Notice } from "./notice";

const causes = {
  full: "This browser's storage is full, so your latest changes are not saved. Free some space, or empty the bin.",
  held: "An older Muster is open in another tab. Close it, and what you keep here will appear. Until then nothing is saved.",
  blocked: "This browser blocks storage, so your characters are not saved.",
};

export function StorageNotice() {
  const trouble = waitsForOldTab.value ? "held" : store.trouble;
  return trouble ? (
    <div role="alert">
      <Notice tone="error">
        <p>{causes[trouble]} You can keep working, but download your characters before you close this tab.</p>
      </Notice>
    </div>
  ) : null;
}
