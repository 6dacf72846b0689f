import "./gm/screen.css";
import "./tables.css";

export { GmPage } from "./gm/gm-page";
export { OpenPage } from "./gm/open-page";
export { JoinPage } from "./player/join-page";
export { SeatStanding } from "./player/seat-standing";
export { SeatPage } from "./player/seat-page";
