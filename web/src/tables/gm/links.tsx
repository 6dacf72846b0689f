import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { isLoopback } from "../../lib/router";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import type { Party, Seat } from "../api";
import { useAttempt } from "../attempt";
import { homesOf } from "../homes";
import { tokenOf } from "../memory";
import type { Gm } from "./frame";

export const joinLink = (party: Party, home = homesOf(party)[0] ?? "") => `${home}#/join/${party.join_token}`;

function QrCode({ text, of }: { text: string; of: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`${of}, for a phone's camera`}
    >
      <path d={path} />
    </svg>
  );
}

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
            with <code>muster serve --host 0.0.0.0</code>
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

export const SecretLink = ({ live, party }: Gm) => (
  <CopyField label="Your secret link" text={`${homesOf(party)[0] ?? ""}#/gm/${tokenOf(live.key)}`} />
);
