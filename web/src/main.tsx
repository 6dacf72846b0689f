import "./styles/index.css";

import { render } from "preact";
import { App } from "./app";
import { arena } from "./arena";
import { assist } from "./assist";
import { compare } from "./compare";
import { CharacterPage } from "./editor/character-page";
import { loadEngine, warmUp } from "./engine/engine";
import { exchange } from "./exchange";
import { install } from "./extensions";
import { afterPaint } from "./lib/after-paint";
import { actOncePerPress } from "./lib/double-click";
import { navigate, route } from "./lib/router";
import { messageOf } from "./lib/words";
import { workOffline } from "./offline";
import { play } from "./play";
import { HomePage } from "./roster/home-page";
import { SharePage } from "./roster/share-page";
import { addressOf } from "./store/autosave";
import { roster } from "./store/roster";
import { watchSafety } from "./store/safety";
import { shelves } from "./store/shelves";
import { swords } from "./swords";
import { tables } from "./tables";
import { PageFrame } from "./ui/page";
import { restoreTheme } from "./ui/theme";
import { toast } from "./ui/toast";
import { workshop } from "./workshop";

install({
  pages: [
    { id: "", Page: HomePage },
    { id: "character", Page: CharacterPage },
    { id: "share", Page: SharePage },
  ],
});
install(swords);
install(arena);
install(tables);
install(play);
install(assist);
install(workshop);
install(exchange);
install(compare);

restoreTheme();
actOncePerPress();

roster.onFork = (id, copy) => {
  const [page, shown, step = ""] = route.value;
  if (page === "character" && shown === id) navigate(`${addressOf(copy)}/${step}`, { replace: true });
  toast("Another tab changed this character at the same time. Both versions are now among your characters.");
};

addEventListener("beforeunload", (event) => {
  if (roster.trouble && [...roster.entries.keys()].some((id) => !roster.isSaved(id))) event.preventDefault();
  if (shelves.trouble.value && shelves.hasUnsaved) event.preventDefault();
});

const root = document.getElementById("app") as HTMLElement;
Promise.all([loadEngine(), roster.open(), shelves.open()]).then(
  () => {
    render(<App />, root);
    afterPaint(warmUp);
    watchSafety();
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
