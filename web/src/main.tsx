import "./styles/index.css";

import { render } from "preact";
import { App } from "./app";
import { arena } from "./arena";
import { assist } from "./assist";
import { campaigns } from "./campaigns";
import { compare } from "./compare";
import { CharacterPage } from "./editor/character-page";
import { loadEngine, warmUp } from "./engine/engine";
import { exchange } from "./exchange";
import { install } from "./extensions";
import { help } from "./help";
import { afterPaint } from "./lib/after-paint";
import { actOncePerPress } from "./lib/double-click";
import { messageOf } from "./lib/words";
import { workOffline } from "./offline";
import { play } from "./play";
import { HomePage } from "./roster/home-page";
import { SharePage } from "./roster/share-page";
import { openStore } from "./store/browser";
import { watchSafety } from "./store/safety";
import { swords } from "./swords";
import { PageFrame } from "./ui/page";
import { restoreTheme } from "./ui/theme";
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
install(campaigns);
install(play);
install(assist);
install(workshop);
install(exchange);
install(compare);
install(help);

restoreTheme();
actOncePerPress();

const root = document.getElementById("app") as HTMLElement;
Promise.all([loadEngine(), openStore()]).then(
  () => {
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
render(<App />, root);
