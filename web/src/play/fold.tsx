import { download, fileName } from "../lib/files";
import { nameOr } from "../lib/words";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import type { PlayProps } from "./types";

/** Makes room in a long journal. The character as it was is downloaded, so that no entry is lost. */
export function FoldOffer({ session, urgent }: PlayProps & { urgent?: boolean }) {
  const fold = () => {
    const { text, form } = session.view;
    if (!session.set("history.fold", null)) return;
    download(fileName(`${nameOr(form.name)} with the whole journal`, "json"), text);
    toast("The old entries are now one summary. The whole journal is in your downloads.");
  };
  return (
    <Notice tone={urgent ? "warning" : "note"}>
      <p>
        {urgent ? "The journal is nearly full." : "The journal is long."} Its old entries can be folded into
        one summary. The sheet stays the same, and you get the whole journal as a download.
      </p>
      <Button onClick={fold}>Fold the old entries</Button>
    </Notice>
  );
}
