import { later } from "../engine/later";
import type { Feature } from "../extensions";
import { navigate } from "../lib/router";
import { Button } from "../ui/button";
import { lazyPage, lazyPart } from "../ui/lazy";
import { addressOfSet, blankSet, sets } from "./sets";

export { editsFor } from "./edits";
export { PackOffer } from "./pack-offer";
export const RulesPicker = lazyPart(async () => (await import("./rules-picker")).RulesPicker);

const RulesPanel = () => (
  <section class="stack" aria-labelledby="house-rules">
    <div class="row ruled">
      <h2 id="house-rules" class="grow">
        House rules
      </h2>
      <Button kind="quiet" icon="plus" onClick={() => navigate(addressOfSet(blankSet()))}>
        Write house rules
      </Button>
    </div>
    <p class="hint">
      Ban a race, change a price, or enter the gear and wound tables from your Song of Swords book, by hand or
      from a spreadsheet.
    </p>
    {sets.all().length > 0 && (
      <div class="row">
        {sets.all().map((set) => (
          <a key={set.id} class="button" href={addressOfSet(set)}>
            {set.name}
          </a>
        ))}
      </div>
    )}
  </section>
);

const travel = later(() => import("./travel"));

export const workshop: Feature = {
  pages: [
    { id: "rules", Page: lazyPage(async () => (await import("./set-page")).SetPage) },
    { id: "shared-rules", Page: lazyPage(async () => (await import("./shared-page")).SharedPage) },
  ],
  homePanels: [RulesPanel],
  documentOpeners: [async (text, name) => (await travel.load()).openRulesFile(text, name)],
};
