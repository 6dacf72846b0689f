import type { ComponentChildren } from "preact";
import { EncounterLinks, encounters } from "../assist";
import { gameOf, loadGames } from "../extensions";
import { titleOf } from "../store/bin";
import { addressOfCampaign, campaigns, hostOf } from "../store/campaigns";
import { isBlank } from "../store/document";
import { Icon } from "../ui/icon";
import { lazyPart } from "../ui/lazy";
import "./home-panel.css";
import { allRemembered, gmLinkOf } from "./memory";
import { apiBase } from "./server";

const SeatStanding = lazyPart<{ linkKey: string }>(
  async () => (await Promise.all([import("./pages"), loadGames()]))[0].SeatStanding,
);

interface CardProps {
  name?: string;
  address: string;
  game?: string;
  isSeat?: boolean;
  children: ComponentChildren;
}

const Card = ({ name, address, game = "", isSeat, children }: CardProps) => (
  <li class="card character table-link">
    <Icon name={isSeat ? "quill" : "shield"} />
    <div class="grow">
      <h3>
        <a href={address}>{name}</a>
      </h3>
      <p>{gameOf(game)?.name}</p>
      {children}
    </div>
  </li>
);

export function CampaignsPanel() {
  const tables = allRemembered().filter(({ name }) => apiBase && name);
  const local = campaigns.all().filter((doc) => !isBlank(doc) && !gmLinkOf(doc.about.table));
  const stray = encounters.all().filter((doc) => !isBlank(doc) && !hostOf(doc.about));
  return (
    <section class="stack" aria-labelledby="campaigns">
      <div class="row ruled">
        <h2 id="campaigns" class="grow">
          Your campaigns
        </h2>
        <a class="button quiet" href="#/new-campaign">
          <Icon name="plus" />
          Start a campaign
        </a>
      </div>
      {tables.length + local.length > 0 ? (
        <ul class="characters">
          {tables.map(({ key, role, name, game, place }) => (
            <Card key={key} address={`#/${role}/${key}`} isSeat={role === "seat"} {...{ name, game }}>
              <p class="hint">
                {role === "seat"
                  ? `You play here as ${place?.seat.player ?? "a player"}`
                  : "Online, and you are the game master"}
              </p>
              {role === "seat" && <SeatStanding linkKey={key} />}
            </Card>
          ))}
          {local.map((doc) => (
            <Card key={doc.id} address={addressOfCampaign(doc.id)} name={titleOf(doc)} game="swords">
              <p class="hint">In this browser</p>
            </Card>
          ))}
        </ul>
      ) : (
        <p class="empty">
          Running a game? A campaign keeps your house rules, the party and its foes together, and checks every
          character for you.
        </p>
      )}
      {stray.length > 0 && (
        <>
          <h3>Encounters that have no campaign</h3>
          <EncounterLinks list={stray} />
        </>
      )}
    </section>
  );
}
