import { Tabs } from "../../ui/tabs";
import { KitShortcut } from "../advice/lazy";
import { Armour } from "../equipment/armour";
import { Gear } from "../equipment/gear";
import { Shop } from "../equipment/shop";
import type { StepProps } from "../types";

export const EquipmentStep = ({ session }: StepProps) => (
  <div class="equipment">
    <KitShortcut session={session} />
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
  </div>
);
