import "./gm/screen.css";
import "./tables.css";

export { GmPage } from "./gm/gm-page";
export { HostPage } from "./gm/hosting";
export { TableHost } from "./gm/table-campaign";
export { CampaignPage } from "./local/campaign-page";
export { InvitePage } from "./local/invite-page";
export { LocalHost } from "./local/local-campaign";
export { JoinPage } from "./player/join-page";
export { SeatPage } from "./player/seat-page";
export { SeatStanding } from "./player/seat-standing";
export { StartPage } from "./start-page";
