import { useEffect } from "preact/hooks";
import type { Party } from "../api";
import { useLive } from "../live";
import { amend } from "../memory";
import { Absent, type LinkProps, secretPage } from "../secret-link";
import { PartyPage } from "./party-page";
import { ReviewPage } from "./review-page";
import { SettingsPage } from "./settings-page";

/** `#/gm/KEY` is the party, `#/gm/KEY/seats/2` one seat, and `#/gm/KEY/settings` the rules and the links. */
function GmPages({ linkKey, path: [part, number] }: LinkProps) {
  const live = useLive<Party>(linkKey, "table");
  const party = live.value;
  useEffect(() => {
    if (party) amend(linkKey, { name: party.table.name, game: party.table.game });
  }, [party]);
  if (!party || live.problem?.isFinal) return <Absent problem={live.problem} linkKey={linkKey} />;
  const gm = { live, party, base: `#/gm/${linkKey}` };
  const seat = part === "seats" && party.seats.find((seat) => String(seat.number) === number);
  if (seat) return <ReviewPage key={seat.number} {...gm} seat={seat} />;
  return part === "settings" ? <SettingsPage {...gm} /> : <PartyPage {...gm} />;
}

export const GmPage = secretPage("gm", GmPages);
