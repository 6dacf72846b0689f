// All of the tables that loads with the app. The pages come when one is first shown.
import type { Page } from "../extensions";
import { lazyPage } from "../ui/page";
import { apiBase } from "./server";
import { TablesPanel } from "./home-panel";

const lazy = (name: keyof typeof import("./pages")) => lazyPage(async () => (await import("./pages"))[name]);

/** `#/gm/TOKEN`, `#/join/TOKEN` and `#/seat/TOKEN` are the links that people keep. */
export const tablePages: Record<string, Page> = apiBase
  ? { "new-table": lazy("OpenPage"), gm: lazy("GmPage"), join: lazy("JoinPage"), seat: lazy("SeatPage") }
  : {};

export const tablePanels = apiBase ? [TablesPanel] : [];
