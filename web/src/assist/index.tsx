import type { Feature } from "../extensions";
import { count } from "../lib/words";
import { titleOf } from "../store/bin";
import { Icon } from "../ui/icon";
import { lazyPage, lazyPart } from "../ui/lazy";
import { addressOf, encounterIn, encounters, membersOf } from "./encounter/saved";
import "./assist.css";

const NpcPanel = () => (
  <section class="stack" aria-labelledby="npcs">
    <div class="row ruled">
      <h2 id="npcs" class="grow">
        Encounters and NPCs
      </h2>
      <a class="button quiet" href="#/npcs">
        <Icon name="dice" />
        Make NPCs
      </a>
    </div>
    <p class="hint">
      Guards for the gate, or five bandits and their leader: Song of Swords foes to print, or to run on
      screen.
    </p>
    <ul class="stack tight">
      {encounters.all().map((doc) => {
        const encounter = encounterIn(doc.text);
        return (
          <li key={doc.id}>
            <a href={addressOf(doc)}>{titleOf(doc)}</a>{" "}
            {encounter && <span class="hint">{count(membersOf(encounter).length, "NPC")}</span>}
          </li>
        );
      })}
    </ul>
  </section>
);

export const assist: Feature = {
  pages: [{ id: "npcs", Page: lazyPage(async () => (await import("./encounter/page")).EncounterPage) }],
  homePanels: [NpcPanel],
  editorTools: [lazyPart(async () => (await import("./tools")).AssistTools)],
  refusalTools: [lazyPart(async () => (await import("./unlock")).UnlockOffers)],
};
