// What a player sees on being invited, with or without a server.
import type { ComponentChildren } from "preact";
import { gameOf } from "../extensions";
import { titleOf } from "../store/bin";
import { characters } from "../store/characters";
import { Select } from "../ui/fields";
import { PageFrame } from "../ui/page";
import type { Table } from "./api";
import { RulesFacts, tableGames } from "./rules";

interface Props {
  table: Table;
  call: string;
  children: ComponentChildren;
}

export const Summons = ({ table, call, children }: Props) => (
  <PageFrame title={table.name}>
    <div class="card summons stack loose">
      <div class="stack tight summons-head">
        <p class="eyebrow">{call}</p>
        <h1>{table.name}</h1>
        <p class="intro">{gameOf(table.game)?.name}</p>
      </div>
      <RulesFacts table={table} />
      {children}
    </div>
  </PageFrame>
);

interface StartProps {
  game: string;
  /** The id of the character to copy, or blank for a new one. */
  value: string;
  onChange: (id: string) => void;
}

export function StartFrom({ game, value, onChange }: StartProps) {
  const own = characters.all().filter(({ about }) => about.card.game === game);
  // A character that was rolled elsewhere does not have this table's dice.
  if (tableGames[game]?.dealsDice || own.length === 0) return null;
  const copies = own.map((doc) => ({ id: doc.id, name: `A copy of ${titleOf(doc)}` }));
  return (
    <Select
      label="Start from"
      value={value}
      options={[{ id: "", name: "A new character" }, ...copies]}
      onChange={onChange}
    />
  );
}
