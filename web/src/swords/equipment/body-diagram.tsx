import type { Row } from "../tables";
import type { BodySide, SwordsListings } from "../../engine/types";
import { Body } from "./body";
import { shades } from "./body-shapes";

export type DamageType = "cutting" | "piercing" | "bludgeoning";

interface Props {
  armour: SwordsListings["armour"];
  locations: Row[];
  against: DamageType;
  picked: string;
  onPick: (id: string) => void;
}

export function BodyDiagram({ armour, locations, against, picked, onPick }: Props) {
  const valueAt = (id: string, side?: BodySide) =>
    ((side && armour[id]?.[side]) ?? armour[id])?.[against] ?? 0;
  const covered = locations
    .filter(({ id }) => valueAt(id) > 0)
    .map(({ id, name }) => `${name} ${valueAt(id)}`);
  const label = `Armour against ${against}: ${covered.join(", ") || "none"}`;
  return <Body {...{ label, locations, valueAt, shades, picked, onPick }} />;
}
