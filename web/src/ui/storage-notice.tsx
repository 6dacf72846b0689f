import { roster } from "../store/roster";
import { Notice } from "./notice";

const causes = {
  full: "This browser's storage is full, so your latest changes are not saved. Free some space, or delete a character.",
  blocked: "This browser blocks storage, so your characters are not saved.",
};

export function StorageNotice() {
  const { trouble } = roster;
  return trouble ? (
    <div role="alert">
      <Notice tone="error">
        <p>{causes[trouble]} You can keep working, but download your characters before you close this tab.</p>
      </Notice>
    </div>
  ) : null;
}
