import { Tabs } from "../../ui/tabs";
import { Armour } from "../equipment/armour";
import { Gear } from "../equipment/gear";
import { Shop } from "../equipment/shop";
import type { StepProps } from "../types";

export const EquipmentStep = ({ session }: StepProps) => (
  <Tabs
    label="Equipment"
    tabs={[
      { name: "Shop", content: <Shop session={session} /> },
      {
        name: "Your gear",
        count: () => session.view.character.inventory.length,
        fields: /^inventory/,
        content: <Gear session={session} />,
      },
      { name: "Armour", content: <Armour session={session} /> },
    ]}
  />
);
