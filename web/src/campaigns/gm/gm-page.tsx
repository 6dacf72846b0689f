import { useEffect } from "preact/hooks";
import type { Party } from "../api";
import { amend, links } from "../memory";
import { Absent, type LinkProps, secretPage } from "../secret-link";
import { useLive } from "../use-live";
import { keepAwards } from "./award-log";
import { PartyPage } from "./party-page";
import { isReplacing, replaceGmToken } from "./replace-token";
import { ReviewPage } from "./review-page";
import { SettingsPage } from "./settings-page";
import { useEncounterSync } from "./table-campaign";

/** `#/gm/KEY` is the party, `#/gm/KEY/seats/2` one seat, and `#/gm/KEY/settings` the rules and the links. */
function GmPages({ linkKey, path: [part, number] }: LinkProps) {
  const live = useLive<Party>(linkKey, "table");
  const party = live.value;
  const unsent = useEncounterSync(live);
  useEffect(() => {
    if (party) amend(linkKey, { name: party.table.name, game: party.table.game, table: party.table.id });
  }, [party]);
  useEffect(() => {
    // The party shows a failure, and it is tried again once the server answers.
    keepAwards(live, links).catch(() => undefined);
  }, [party, live.problem]);
  // The old link's end may be the only sign that a replacement, whose answer was lost, went through.
  const replacing = live.problem?.isFinal && isReplacing(live);
  useEffect(() => {
    if (replacing) replaceGmToken(live).catch(() => live.restart());
  }, [replacing]);
  if (!party && replacing) return <Absent linkKey={linkKey} />;
  if (!party || (live.problem?.isFinal && !replacing))
    return <Absent problem={live.problem} linkKey={linkKey} />;
  const gm = { live, party, base: `#/gm/${linkKey}` };
  const seat = part === "seats" && party.seats.find((seat) => String(seat.number) === number);
  if (seat) return <ReviewPage key={seat.number} {...gm} seat={seat} />;
  return part === "settings" ? <SettingsPage {...gm} /> : <PartyPage {...gm} unsent={unsent} />;
}

export const GmPage = secretPage("gm", GmPages);
