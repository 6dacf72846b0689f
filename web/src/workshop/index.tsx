import { later } from "../engine/later";
import type { Feature } from "../extensions";
import { lazyPage, lazyPart } from "../ui/lazy";

export { editsFor } from "./edits";
export { PackOffer } from "./pack-offer";
export { addressOfSet, copyOf, isSameRules, newSet, type RuleSet, sets } from "./sets";
export const RulesPicker = lazyPart(async () => (await import("./rules-picker")).RulesPicker);

export const BookOffer = lazyPart(async () => (await import("./book-offer")).BookOffer);

const travel = later(() => import("./travel"));

export const workshop: Feature = {
  pages: [
    { id: "rules", Page: lazyPage(async () => (await import("./set-page")).SetPage) },
    { id: "shared-rules", Page: lazyPage(async () => (await import("./shared-page")).SharedPage) },
  ],
  documentOpeners: [async (text, name) => (await travel.load()).openRulesFile(text, name)],
};
