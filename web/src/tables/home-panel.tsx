import { gameOf, loadGames } from "../extensions";
import { Icon } from "../ui/icon";
import { lazyPart } from "../ui/lazy";
import "./home-panel.css";
import { allRemembered } from "./memory";

const SeatStanding = lazyPart<{ linkKey: string }>(
  async () => (await Promise.all([import("./pages"), loadGames()]))[0].SeatStanding,
);

export function TablesPanel() {
  const tables = allRemembered().filter(({ name }) => name);
  return (
    <section class="stack" aria-labelledby="tables">
      <div class="row ruled">
        <h2 id="tables" class="grow">
          Your tables
        </h2>
        <a class="button quiet" href="#/new-table">
          <Icon name="plus" />
          Start a table
        </a>
      </div>
      {tables.length > 0 ? (
        <ul class="characters">
          {tables.map(({ key, role, name, game = "", place }) => (
            <li key={key} class="card character table-link">
              <Icon name={role === "gm" ? "shield" : "quill"} />
              <div class="grow">
                <h3>
                  <a href={`#/${role}/${key}`}>{name}</a>
                </h3>
                <p>{gameOf(game)?.name}</p>
                <p class="hint">
                  {role === "seat"
                    ? `You play here as ${place?.seat.player ?? "a player"}`
                    : "You are the game master"}
                </p>
                {role === "seat" && <SeatStanding linkKey={key} />}
              </div>
            </li>
          ))}
        </ul>
      ) : (
        <p class="empty">
          Running a game? Set the rules once, send your players one link, and get a party that is checked
          against them.
        </p>
      )}
    </section>
  );
}
