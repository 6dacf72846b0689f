// All of the assistant that loads with the app. The page of NPCs comes when it is first shown.
import type { Page } from "../extensions";
import { Icon } from "../ui/icon";
import { lazyPage } from "../ui/page";
import "./assist.css";

export { AssistTools } from "./tools";
export { UnlockOffers } from "./unlock";

export const assistPages: Record<string, Page> = {
  npcs: lazyPage(async () => (await import("./npc-page")).NpcPage),
};

export const NpcPanel = () => (
  <section class="stack" aria-labelledby="npcs">
    <div class="row ruled">
      <h2 id="npcs" class="grow">
        Non-player characters (NPCs)
      </h2>
      <a class="button quiet" href="#/npcs">
        <Icon name="dice" />
        Make NPCs
      </a>
    </div>
    <p class="hint">
      Guards for the gate or brigands for the road: whole, legal Song of Swords characters, as stat blocks to
      print.
    </p>
  </section>
);
