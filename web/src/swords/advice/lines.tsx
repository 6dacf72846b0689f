// The one short line that a row gains.
import { steady } from "../../lib/steady";
import type { StepProps } from "../types";
import { foeName, prospectOf, wareOf } from "./answers";

const Line = ({ text }: { text?: string }) => (text ? <span class="advice-line">{text}</span> : null);

export const ProspectLine = ({ session, field, inPlay }: StepProps & { field: string; inPlay?: boolean }) => (
  <Line text={steady(() => prospectOf(session, field, inPlay)?.line).value} />
);

/** Says once what every ware's line means. Without it, a dagger would look better than a rapier. */
export const ShopNote = ({ session }: StepProps) => (
  <p class="hint shop-note">Odds against {steady(() => foeName(session)).value}, leaving out reach.</p>
);

export const WareLine = ({ session, id }: StepProps & { id: string }) => (
  <Line text={steady(() => wareOf(session, id)?.line).value} />
);
