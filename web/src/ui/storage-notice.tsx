import { roster } from "../store/roster";
import { shelves } from "../store/shelves";
import { Notice } from "./notice";

const causes = {
  full: "This browser's storage is full, so your latest changes are not saved. Free some space, or empty the bin.",
  blocked: "This browser blocks storage, so your characters are not saved.",
};

export function StorageNotice() {
  const trouble = roster.trouble ?? shelves.trouble.value;
  return trouble ? (
    <div role="alert">
      <Notice tone="error">
        <p>{causes[trouble]} You can keep working, but download your characters before you close this tab.</p>
      </Notice>
    </div>
  ) : null;
}
