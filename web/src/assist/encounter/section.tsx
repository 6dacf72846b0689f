import { navigate } from "../../lib/router";
import { titleOf } from "../../store/bin";
import type { Campaign } from "../../store/campaign";
import { hostOf } from "../../store/campaigns";
import { isBlank } from "../../store/document";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { newEncounter } from "./changing";
import { EncounterLinks } from "./links";
import { addressOf, encounters, moveEncounter } from "./saved";

/** On a campaign's page. */
export function Encounters({ campaign }: { campaign: Campaign }) {
  const { belonging } = campaign;
  const all = encounters.all().filter((doc) => !isBlank(doc));
  const own = all.filter(({ about }) =>
    belonging.table ? about.table === belonging.table : about.campaign === belonging.campaign,
  );
  const stray = all.filter(({ about }) => !hostOf(about));
  const adopt = (id: string) => {
    const doc = encounters.get(id);
    if (doc) moveEncounter(doc, belonging);
  };
  return (
    <section class="stack screen-only" aria-labelledby="encounters">
      <div class="row ruled">
        <h2 id="encounters" class="grow">
          Encounters
        </h2>
        <Button icon="dice" onClick={() => navigate(addressOf(newEncounter(campaign)))}>
          New encounter
        </Button>
      </div>
      {own.length > 0 ? (
        <EncounterLinks list={own} />
      ) : (
        <p class="empty">
          Guards for the gate, or five bandits and their leader: foes for the party to fight.
        </p>
      )}
      {stray.length > 0 && (
        <Select
          label="Bring in an encounter that has no campaign"
          hint="Its foes stay as they are. The log of its last fight is cleared."
          value=""
          options={stray.map((doc) => ({ id: doc.id, name: titleOf(doc) }))}
          onChange={adopt}
        />
      )}
    </section>
  );
}
