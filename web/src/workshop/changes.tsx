import { Check } from "../ui/fields";
import type { Overview } from "./door";

export const Sentences = ({ label, list }: { label: string; list: string[] }) => (
  <ul class="plain-list" aria-label={label}>
    {list.map((sentence) => (
      <li>{sentence}</li>
    ))}
  </ul>
);

export const Changes = ({ overview: { used, offered } }: { overview: Overview }) => (
  <>
    <p>The edition is {offered.editions[used.edition]?.name}.</p>
    {used.changes.length > 0 ? (
      <Sentences label="What differs from the book" list={used.changes} />
    ) : (
      <p class="hint">Nothing differs from the book.</p>
    )}
  </>
);

interface PacksProps {
  overview: Overview;
  onChange: (settings: { packs: string[] }) => void;
}

export function Packs({ overview: { offered, used }, onChange }: PacksProps) {
  const toggle = (id: string, on: boolean) =>
    onChange({ packs: on ? [...used.packs, id] : used.packs.filter((other) => other !== id) });
  return (
    <div class="stack tight">
      {Object.entries(offered.packs).map(([id, { name, about }]) => (
        <div key={id}>
          <Check checked={used.packs.includes(id)} onChange={(on) => toggle(id, on)}>
            {name} pack
          </Check>
          <p class="hint">{about}</p>
        </div>
      ))}
    </div>
  );
}
