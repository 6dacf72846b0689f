import type { Feature } from "../extensions";
import { titleOf } from "../store/bin";
import { lazyPage, lazyPart } from "../ui/lazy";
import { encounterIn, encounters, fileOf, membersOf } from "./encounter/saved";
import "./assist.css";

export { EncounterLinks } from "./encounter/links";
export { encounters, moveEncounter } from "./encounter/saved";
export const Encounters = lazyPart(async () => (await import("./encounter/section")).Encounters);

const npcs = () =>
  encounters.all().flatMap((doc) => {
    const encounter = encounterIn(doc.text);
    return (encounter ? membersOf(encounter) : []).flatMap((member) =>
      encounter && typeof member.character === "object" && "name" in member.character
        ? {
            id: `${doc.id}/${member.id}`,
            name: `${String(member.character.name)} (${titleOf(doc)})`,
            text: fileOf(encounter, member),
          }
        : [],
    );
  });

export const assist: Feature = {
  pages: [{ id: "npcs", Page: lazyPage(async () => (await import("./encounter/page")).EncounterPage) }],
  foes: [npcs],
  editorTools: [lazyPart(async () => (await import("./tools")).AssistTools)],
  refusalTools: [lazyPart(async () => (await import("./unlock")).UnlockOffers)],
};
