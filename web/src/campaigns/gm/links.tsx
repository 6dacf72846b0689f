import { useState } from "preact/hooks";
import { isLoopback } from "../../lib/router";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import type { Party, Seat } from "../api";
import { useAttempt } from "../attempt";
import { homesOf } from "../homes";
import { tokenOf } from "../memory";
import { QrCode } from "../qr-code";
import type { Gm } from "./frame";

export const joinLink = (party: Party, home = homesOf(party)[0] ?? "") => `${home}#/join/${party.join_token}`;

export function Invitation({ party }: { party: Party }) {
  const homes = homesOf(party);
  const [picked, setPicked] = useState("");
  const home = homes.find((address) => address === picked) ?? homes[0] ?? "";
  const link = joinLink(party, home);
  const onlyHere = isLoopback && party.addresses.length === 0;
  return (
    <section class="card invitation screen-only" aria-labelledby="invitation">
      <div class="stack tight grow">
        <h2 id="invitation">Invite your players</h2>
        <p>
          Send everyone the same link. Each takes a seat, builds under your rules and hands the character in.
        </p>
        <CopyField label="Join link" text={link} />
        {homes.length > 1 && (
          <Select
            label="Address in the link"
            hint="This computer has several. If players cannot connect, try another."
            value={home}
            options={homes.map((address) => ({ id: address, name: address }))}
            onChange={setPicked}
          />
        )}
        {onlyHere && (
          <p class="hint">
            For now the link works only on this computer. To let in the others on your network, start Muster
            with <code>muster serve --host 0.0.0.0</code>.{" "}
            <a href="#/help/players-in-other-homes">Players in other homes</a> need the app on a static host,
            or a server with HTTPS.
          </p>
        )}
        {!onlyHere && home.startsWith("http:") && (
          <p class="hint">
            Plain HTTP is not private: others on the network can read this table and its links. Beyond your
            home, see <a href="#/help/players-in-other-homes">Players in other homes</a>.
          </p>
        )}
      </div>
      {!onlyHere && <QrCode text={link} of="The join link" />}
    </section>
  );
}

function NewSeatLink({ live, party, seat: { number, player } }: Gm & { seat: Seat }) {
  const [link, setLink] = useState<string>();
  const { busy, run, failure } = useAttempt();
  const make = async () => {
    const { seat_token } = await live.send<Party & { seat_token: string }>(
      `POST table/seats/${number}/token`,
    );
    setLink(`${homesOf(party)[0] ?? ""}#/seat/${seat_token}`);
  };
  return link ? (
    <>
      <p>Give this to {player} alone. It is shown only now.</p>
      <CopyField label={`${player}'s new link`} text={link} />
      <QrCode text={link} of="The seat's link" />
    </>
  ) : (
    <>
      <p>
        The old link stops working on all of {player}'s devices. The seat keeps its character, verdict and
        awards.
      </p>
      {failure}
      <Button kind="primary" disabled={busy} onClick={() => run(make)}>
        Make a new link
      </Button>
    </>
  );
}

export const reissueSeatLink = (gm: Gm, seat: Seat) =>
  showDialog(`A new link for ${seat.player}`, <NewSeatLink {...gm} seat={seat} />);

const secretLink = ({ live, party }: Gm) => `${homesOf(party)[0] ?? ""}#/gm/${tokenOf(live.key)}`;

export const SecretLink = (gm: Gm) => <CopyField label="Your secret link" text={secretLink(gm)} />;

export const showOnPhone = (gm: Gm) =>
  showDialog(
    "Go on with your phone",
    <>
      <p>This link is for you alone. It brings the party and your encounters to another device.</p>
      <SecretLink {...gm} />
      <QrCode text={secretLink(gm)} of="Your secret link" />
    </>,
  );
