import { navigate } from "../../lib/router";
import type { Party } from "../api";
import type { Live } from "../live";
import { amend, recall, remember, tokenOf } from "../memory";
import { isUnanswered, writeLasting } from "../writes";

const route = "POST table/gm-token";

export const isReplacing = (live: Live<Party>) => isUnanswered(route, tokenOf(live.key));

export const replaceGmToken = (live: Live<Party>) =>
  writeLasting<{ gm_token: string }>(route, tokenOf(live.key), undefined, ({ gm_token: token }) => {
    if (recall(live.key)) {
      amend(live.key, { token });
      live.restart();
    } else {
      navigate(`#/gm/${remember({ role: "gm", token })}/settings`, { replace: true });
    }
  });
