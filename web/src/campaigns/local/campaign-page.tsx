import { batch } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Encounters, encounters, moveEncounter } from "../../assist";
import { fileName } from "../../lib/files";
import { absolute, isLoopback, navigate } from "../../lib/router";
import { downloadDocuments } from "../../roster/backup";
import { SafetyNotice } from "../../roster/safety-notice";
import { safeLinkLength, shareAddress } from "../../roster/share-link";
import { discard, titleOf } from "../../store/bin";
import { campaigns } from "../../store/campaigns";
import { characters } from "../../store/characters";
import { Clashes } from "../../ui/clashes";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Menu, type MenuItem } from "../../ui/menu";
import { Notice } from "../../ui/notice";
import { DeadEnd, PageFrame } from "../../ui/page";
import { addressOfSet, BookOffer, copyOf, type RuleSet, sets } from "../../workshop";
import { confirm } from "../gm/frame";
import { startTable } from "../gm/hosting";
import { gmLinkOf } from "../memory";
import { QrCode } from "../qr-code";
import { RulesFacts } from "../rules";
import { apiBase } from "../server";
import { asTable, isUnsent, partyOf, useLocalCampaign } from "./local-campaign";
import { Party } from "./party";

/** A denser code is more than a phone's camera reads from a screen. */
const longestInQrCode = 900;

function Invitation({ set }: { set: RuleSet }) {
  const [link, setLink] = useState("");
  useEffect(() => {
    void shareAddress(JSON.stringify(set.value), "invite").then((address) => setLink(absolute(address)));
  }, [set.value]);
  return (
    <section class="card invitation" aria-labelledby="invitation" onFocusIn={() => copyOf(set)}>
      <div class="stack tight grow">
        <h2 id="invitation">Invite your players</h2>
        <p>Your rules are inside this link. Each player builds under them, and sends you a link back.</p>
        {link && <CopyField label="Invitation" text={link} />}
        {link.length > safeLinkLength && (
          <p class="hint">A link this long may be cut short on the way. The rules' file is safer.</p>
        )}
        {isLoopback && (
          <p class="hint">
            This Muster runs on your own computer, so the link works only for those who run it too. See{" "}
            <a href="#/help/players-in-other-homes">Players in other homes</a>.
          </p>
        )}
      </div>
      {link && !isLoopback && link.length <= longestInQrCode && <QrCode text={link} of="The invitation" />}
    </section>
  );
}

const encountersOf = ({ id }: RuleSet) =>
  encounters.allEvenBinned().filter(({ about }) => about.campaign === id);

function putOnline(set: RuleSet): void {
  if (!apiBase) {
    showDialog(
      "Put it online",
      <p>
        That needs a Muster server, and this page comes from none. Download the campaign, and open the file on
        a server's page. <a href="#/help/players-in-other-homes">Players in other homes</a> says how to run
        one.
      </p>,
    );
    return;
  }
  const unsent = partyOf(set).filter(isUnsent).map(titleOf);
  confirm({
    title: "Put it online?",
    consequence: (
      <>
        <p>
          It becomes a table on this server, with its rules and encounters. The logs of their fights are
          cleared. You get a new link for the players, who take a seat with the character that they have.
        </p>
        {unsent.length > 0 && (
          <Notice tone="warning">
            <p>First send back {unsent.join(" and ")}, or the table will lack what you gave them here.</p>
          </Notice>
        )}
      </>
    ),
    verb: "Put it online",
    action: () =>
      startTable(set.name, "swords", { ...copyOf(set) }, (table) =>
        batch(() => {
          campaigns.change(set.id, { about: { table } });
          for (const doc of encountersOf(set)) moveEncounter(doc, { campaign: set.id, table });
        }),
      ),
  });
}

function moreFor(set: RuleSet): MenuItem[] {
  const download = () =>
    downloadDocuments(
      [set.doc, ...partyOf(set), ...encountersOf(set).filter(({ binned }) => !binned)],
      fileName(set.name, "campaign.json"),
    );
  const remove = () => {
    navigate("#/");
    discard(set.doc);
  };
  return [
    { label: "Put it online", icon: "link", run: () => putOnline(set) },
    { label: "Download the campaign", icon: "download", run: download },
    { label: "Delete", icon: "trash", run: remove },
  ];
}

function LocalCampaign({ set }: { set: RuleSet }) {
  const campaign = useLocalCampaign(set);
  useLayoutEffect(() => {
    if (!campaigns.get(set.id)?.about.isRunHere) campaigns.change(set.id, { about: { isRunHere: true } });
    // A player who later drops the rules from their file is still checked under them.
    for (const { id, about } of partyOf(set))
      if (!about.campaign) characters.change(id, { about: { campaign: set.id } });
  }, [campaign]);
  const isGathering = campaign.party.length === 0;
  return (
    <PageFrame title={set.name}>
      <div class="table-head">
        <div class="stack tight grow">
          <p class="eyebrow">A campaign in this browser</p>
          <h1>{set.name}</h1>
        </div>
        <div class="row">
          <a class="button" href={addressOfSet(set)}>
            <Icon name="quill" />
            Edit the rules
          </a>
          <Menu label="More for this campaign" items={() => moreFor(set)} />
        </div>
        <RulesFacts table={asTable(set)} />
      </div>
      <Clashes editing={campaigns.editing(set.id)} />
      {isGathering && <Invitation set={set} />}
      <Party set={set} />
      <Encounters campaign={campaign} />
      <BookOffer campaign={campaign} />
      {!isGathering && <Invitation set={set} />}
      <SafetyNotice />
    </PageFrame>
  );
}

/** `#/campaign/ID`. One that is online is shown by its table. */
export function CampaignPage({ path: [id = ""] }: { path: string[] }) {
  const set = sets.get(id);
  const online = gmLinkOf(campaigns.get(id)?.about.table)?.key;
  useLayoutEffect(() => {
    if (online) navigate(`#/gm/${online}`, { replace: true });
  }, [online]);
  if (online) return null;
  return set ? (
    <LocalCampaign key={id} set={set} />
  ) : (
    <DeadEnd title="This campaign is not here">
      <p>
        It may be in the bin, or in another browser. A campaign travels as a file, or by being put online.
      </p>
    </DeadEnd>
  );
}
