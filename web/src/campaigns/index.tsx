import type { ComponentProps } from "preact";
import { type Feature, loadGames } from "../extensions";
import type { CampaignHost } from "../store/campaign";
import { campaigns as stored } from "../store/campaigns";
import { lazyPage } from "../ui/lazy";
import { CampaignsPanel } from "./home-panel";
import { SendToGm } from "./local/send-to-gm";
import { gmLinkOf } from "./memory";
import { apiBase } from "./server";

const code = async () => (await Promise.all([import("./pages"), loadGames()]))[0];

const page = (
  id: string,
  name: `${"Start" | "Campaign" | "Invite" | "Host" | "Gm" | "Join" | "Seat"}Page`,
) => ({
  id,
  Page: lazyPage<{ path: string[] }>(async () => (await code())[name]),
});

const host = (name: "TableHost" | "LocalHost") =>
  lazyPage<ComponentProps<CampaignHost["Host"]>>(async () => (await code())[name]);

/** `#/gm/TOKEN`, `#/join/TOKEN` and `#/seat/TOKEN` are the links that people keep. */
const tablePages = [
  page("host", "HostPage"),
  page("gm", "GmPage"),
  page("join", "JoinPage"),
  page("seat", "SeatPage"),
];

export const campaigns: Feature = {
  pages: [
    page("new-campaign", "StartPage"),
    page("campaign", "CampaignPage"),
    page("invite", "InvitePage"),
    ...(apiBase ? tablePages : []),
  ],
  homePanels: [CampaignsPanel],
  editorTools: [SendToGm],
  campaignHosts: [
    { holds: ({ table }) => !!gmLinkOf(table), Host: host("TableHost") },
    { holds: ({ campaign = "" }) => !!stored.get(campaign), Host: host("LocalHost") },
  ],
};
