import { count } from "../../lib/words";
import { titleOf } from "../../store/bin";
import type { Doc } from "../../store/document";
import { addressOf, encounterIn, membersOf } from "./saved";

export const EncounterLinks = ({ list }: { list: Doc[] }) => (
  <ul class="stack tight">
    {list.map((doc) => {
      const encounter = encounterIn(doc.text);
      return (
        <li key={doc.id} class="card row">
          <p class="grow">
            <a href={addressOf(doc)}>{titleOf(doc)}</a>{" "}
            {encounter && <span class="hint">{count(membersOf(encounter).length, "NPC")}</span>}
          </p>
          <a class="button" href={`${addressOf(doc)}/run`} aria-label={`Fight: ${titleOf(doc)}`}>
            Fight
          </a>
        </li>
      );
    })}
  </ul>
);
