import type { Feature } from "../extensions";
import { Icon } from "../ui/icon";
import { lazyPage, lazyPart } from "../ui/lazy";
import "./assist.css";

const NpcPanel = () => (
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

export const assist: Feature = {
  pages: [{ id: "npcs", Page: lazyPage(async () => (await import("./npc-page")).NpcPage) }],
  homePanels: [NpcPanel],
  editorTools: [lazyPart(async () => (await import("./tools")).AssistTools)],
  refusalTools: [lazyPart(async () => (await import("./unlock")).UnlockOffers)],
};
