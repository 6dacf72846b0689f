import { useState } from "preact/hooks";
import { count, figure, matches } from "../lib/words";
import { ProspectLine } from "../swords";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { SearchBox } from "../ui/search-box";
import { AdvanceDialog, AwardDialog, offerTitle, priceText } from "./advance-dialog";
import { Chips } from "../ui/taps";
import { answerOf } from "./record";
import type { Offer, PlayProps } from "./types";

const groupNames = {
  attributes: "Attributes",
  skills: "Skills",
  school: "School",
  talents: "Talents",
  manoeuvres: "Manoeuvres",
  boons: "Boons",
  banes: "Gain a bane",
  removals: "Buy off or end",
};
type Group = keyof typeof groupNames;

/** What is open comes first, and the skills that the character has before new ones. */
const rankOf = ({ reason, level, entry }: Offer) =>
  reason ? 2 : entry.field.startsWith("skills.") && level === 1 ? 1 : 0;

function OfferLine({ session, offer, onPick }: PlayProps & { offer: Offer; onPick: () => void }) {
  const { reason, lacking, note, entry } = offer;
  return (
    <li>
      <button type="button" class="play-line" aria-disabled={!!reason} onClick={reason ? undefined : onPick}>
        <strong>{offerTitle(offer)}</strong> <span class="tag">{!reason && priceText(offer)}</span>
        {note && <span class="hint">{note}</span>}
        {!reason && entry.do === "advance" && <ProspectLine session={session} field={entry.field} inPlay />}
        {(reason ?? lacking) && (
          <span class="reason">
            <Icon name="lock" />
            {reason ?? `Needs ${count(lacking ?? 0, "arc point")} more than you have.`}
          </span>
        )}
      </button>
    </li>
  );
}

/** Arc points, and all that they could buy next. */
export function Advancement({ session }: PlayProps) {
  const { saved_points, groups } = answerOf(session.ask("play_advances"));
  const { arc } = session.view.form.sheet;
  const [group, setGroup] = useState<Group>("attributes");
  const [search, setSearch] = useState("");
  const [dialog, setDialog] = useState<Offer | "award">();
  const props = { session, onClose: () => setDialog(undefined) };
  const offers = search.trim()
    ? Object.values(groups)
        .flat()
        .filter(({ name }) => matches(search, name))
    : groups[group];
  return (
    <>
      <section class="card row" aria-label="Arc points">
        <div class="grow">
          <p class="play-sum">
            Arc points <strong>{figure(arc.left)}</strong>
          </p>
          <p class="hint">
            {arc.total} earned, {arc.spent} spent.{" "}
            {saved_points > 0 && `${count(saved_points, "proficiency point")} saved at creation.`}
          </p>
        </div>
        <Button kind="primary" icon="plus" onClick={() => setDialog("award")}>
          Award
        </Button>
      </section>
      <section class="stack tight" aria-label="Advances">
        <SearchBox label="Search all advances" value={search} onInput={setSearch} />
        {!search.trim() && (
          <Chips
            label="Kind of advance"
            value={group}
            options={Object.keys(groupNames) as Group[]}
            nameOf={(id) => groupNames[id]}
            onChange={setGroup}
          />
        )}
        {offers.length === 0 && (
          <p class="empty">{search.trim() ? "Nothing goes by that name." : "There is nothing here."}</p>
        )}
        <ul class="play-lines">
          {[...offers]
            .sort((a, b) => rankOf(a) - rankOf(b))
            .map((offer, index) => (
              <OfferLine key={index} session={session} offer={offer} onPick={() => setDialog(offer)} />
            ))}
        </ul>
      </section>
      {dialog === "award" ? (
        <AwardDialog {...props} />
      ) : (
        dialog && <AdvanceDialog {...props} offer={dialog} />
      )}
    </>
  );
}
