import { untracked } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { steady } from "../../lib/steady";
import { Select } from "../../ui/fields";
import type { StepProps } from "../types";
import { typicalMatchups } from "./answers";
import { against, chosenFoe, ownFoes } from "./foe";

export function FoePicker({ session, hint }: StepProps & { hint?: string }) {
  const typical = steady(() =>
    typicalMatchups(session).map(({ role = "", name }) => ({
      id: role,
      name: `Typical ${name.toLowerCase()}`,
    })),
  ).value;
  const own = useMemo(() => untracked(ownFoes), [against()]);
  return (
    <Select
      label="Foe"
      value={against().role ?? chosenFoe.value}
      options={[...typical, ...own]}
      hint={hint}
      onChange={(id) => (chosenFoe.value = id)}
    />
  );
}
