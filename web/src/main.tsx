import "./styles/index.css";

import { render } from "preact";
import { App } from "./app";
import { loadEngine } from "./engine/engine";
import { games } from "./games";
import { navigate, route } from "./lib/router";
import { messageOf } from "./lib/words";
import { workOffline } from "./offline";
import { addressOf } from "./store/autosave";
import { roster } from "./store/roster";
import { PageFrame } from "./ui/page";
import { restoreTheme } from "./ui/theme";
import { toast } from "./ui/toast";

restoreTheme();

roster.onFork = (id, copy) => {
  const [page, shown, step = ""] = route.value;
  if (page === "character" && shown === id) navigate(`${addressOf(copy)}/${step}`, { replace: true });
  toast("Another tab changed this character at the same time. Both versions are now among your characters.");
};

addEventListener("beforeunload", (event) => {
  if (roster.trouble && [...roster.entries.keys()].some((id) => !roster.isSaved(id))) event.preventDefault();
});

const root = document.getElementById("app") as HTMLElement;
Promise.all([loadEngine(), roster.open(), ...games.map(async (game) => game.prepare?.())]).then(
  () => {
    render(<App />, root);
    workOffline().catch((error: unknown) => console.warn("Muster will not work offline.", error));
  },
  (error: unknown) => {
    render(
      <PageFrame title="Muster could not start">
        <h1>Muster could not start</h1>
        <p>{messageOf(error)} Check the connection and reload the page. Your characters are safe.</p>
      </PageFrame>,
      root,
    );
  },
);
