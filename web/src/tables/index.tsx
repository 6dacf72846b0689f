import { type Feature, loadGames } from "../extensions";
import { lazyPage } from "../ui/lazy";
import { TablesPanel } from "./home-panel";
import { apiBase } from "./server";

const page = (id: string, name: `${"Open" | "Gm" | "Join" | "Seat"}Page`) => ({
  id,
  Page: lazyPage<{ path: string[] }>(
    async () => (await Promise.all([import("./pages"), loadGames()]))[0][name],
  ),
});

/** `#/gm/TOKEN`, `#/join/TOKEN` and `#/seat/TOKEN` are the links that people keep. */
export const tables: Feature = apiBase
  ? {
      pages: [
        page("new-table", "OpenPage"),
        page("gm", "GmPage"),
        page("join", "JoinPage"),
        page("seat", "SeatPage"),
      ],
      homePanels: [TablesPanel],
    }
  : {};
