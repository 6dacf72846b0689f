import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, openCharacter } from "../engine/engine";
import { chooseFiles, download, readText } from "../lib/files";
import { navigate } from "../lib/router";
import { capitalised, count, messageOf } from "../lib/words";
import { addressOf, keep } from "../store/autosave";
import { Button } from "../ui/button";
import { Select } from "../ui/fields";
import { Notice } from "../ui/notice";
import { PageFrame } from "../ui/page";
import { toast } from "../ui/toast";
import { newSeed } from "./proposal";

interface Npc {
  name: string;
  summary: string;
  facts: { label: string; value: string }[];
  text: string;
}

interface Wanted {
  seed: string;
  count: number;
  role: string;
  race: string;
  power_level: string;
  edition: string;
  houseRules?: { name: string; text: string };
}

type Tables = Record<"editions" | "roles" | "races" | "power_levels", Record<string, { name: string }>>;

/** Outside the page, so that coming Back from the builder shows the same NPCs. */
const form = signal<Wanted>({
  seed: newSeed(),
  count: 6,
  role: "",
  race: "",
  power_level: "",
  edition: "beta-2.0",
});
const change = (changes: Partial<Wanted>) => void (form.value = { ...form.value, ...changes });
/** Other rules may not have the role, race or power level that was chosen. */
const changeRules = (houseRules?: Wanted["houseRules"]) =>
  change({ houseRules, role: "", race: "", power_level: "" });
const rulesOf = ({ houseRules, edition }: Wanted) => houseRules?.text ?? { edition };

const counts = [1, 2, 4, 6, 10, 20, 50, 100, 500].map((number) => ({
  id: String(number),
  name: String(number),
}));
/** So many at a time, so that a long run shows its progress and the page stays alive. */
const batch = 25;

function useNpcs(wanted: Wanted): { npcs: Npc[]; refusal?: string } {
  const [made, setMade] = useState<{ npcs: Npc[]; refusal?: string }>({ npcs: [] });
  useEffect(() => {
    let timer: number | undefined;
    const { seed, role, race, power_level } = wanted;
    const makeMore = (before: Npc[]) => {
      const { result, error } = ask<Npc[]>("npcs", {
        ...{ seed, role, race, power_level, rules: rulesOf(wanted) },
        ...{ first: before.length, count: Math.min(batch, wanted.count - before.length) },
      });
      const npcs = [...before, ...(result ?? [])];
      setMade({ npcs, refusal: error && capitalised(error.message) });
      if (result && npcs.length < wanted.count) timer = setTimeout(() => makeMore(npcs));
    };
    makeMore([]);
    return () => clearTimeout(timer);
  }, [wanted]);
  return made;
}

async function loadHouseRules(): Promise<void> {
  const [file] = await chooseFiles();
  if (!file) return;
  try {
    const text = await readText(file);
    const { error } = ask("tables", { game: "swords", rules: text });
    if (error) throw new Error(error.message);
    changeRules({ name: file.name, text });
  } catch (error) {
    toast(`${file.name}: ${messageOf(error)}`);
  }
}

function openInBuilder({ text }: Npc): void {
  const { result, error } = openCharacter(text);
  if (error) toast(error.message);
  else navigate(addressOf(keep(result)));
}

function Choices({ wanted }: { wanted: Wanted }) {
  const { houseRules, edition } = wanted;
  const tables = useMemo(
    () => ask<Tables>("tables", { game: "swords", rules: rulesOf(wanted) }).result,
    [houseRules, edition],
  );
  const select = (
    label: string,
    key: "role" | "race" | "power_level" | "edition",
    table: keyof Tables,
    blank?: string,
  ) => (
    <Select
      label={label}
      value={wanted[key]}
      options={[
        ...(blank ? [{ id: "", name: blank }] : []),
        ...Object.entries(tables?.[table] ?? {}).map(([id, { name }]) => ({ id, name })),
      ]}
      onChange={(id) => change({ [key]: id })}
    />
  );
  return (
    <div class="npc-choices">
      {select("Role", "role", "roles", "Any")}
      {select("Race", "race", "races", "Mostly human")}
      {select("Power level", "power_level", "power_levels", "The usual")}
      {!houseRules && select("Edition", "edition", "editions")}
      <Select
        label="How many"
        value={String(wanted.count)}
        options={counts}
        onChange={(id) => change({ count: Number(id) })}
      />
      <label class="field">
        <span>Seed</span>
        <input
          value={wanted.seed}
          maxLength={200}
          autocomplete="off"
          onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
        />
      </label>
    </div>
  );
}

const StatBlock = ({ npc }: { npc: Npc }) => (
  <li class="card npc">
    <h2>{npc.name}</h2>
    <p class="hint">{npc.summary}</p>
    <dl>
      {npc.facts.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
    <Button
      kind="quiet"
      icon="quill"
      label={`Open in the builder: ${npc.name}`}
      onClick={() => openInBuilder(npc)}
    >
      Open in the builder
    </Button>
  </li>
);

/** `#/npcs`. */
export function NpcPage() {
  const wanted = form.value;
  const { npcs, refusal } = useNpcs(wanted);
  const whole = npcs.length === wanted.count;
  const lines = () => npcs.map(({ text }) => `${text}\n`).join("");
  return (
    <PageFrame title="NPCs">
      <div class="stack npc-form">
        <h1>NPCs</h1>
        <Choices wanted={wanted} />
        <div class="row">
          <Button kind="primary" icon="dice" onClick={() => change({ seed: newSeed() })}>
            Make others
          </Button>
          <Button icon="print" disabled={!whole} onClick={() => print()}>
            Print
          </Button>
          <Button icon="download" disabled={!whole} onClick={() => download("npcs.jsonl", lines())}>
            Download
          </Button>
          {wanted.houseRules ? (
            <Button kind="quiet" icon="undo" onClick={() => changeRules()}>
              Stop using {wanted.houseRules.name}
            </Button>
          ) : (
            <Button kind="quiet" icon="open" onClick={() => void loadHouseRules()}>
              Open a house-rules file
            </Button>
          )}
        </div>
        <div role="status" class="hint">
          {refusal ? (
            <Notice tone="warning">
              <p>{refusal}</p>
            </Notice>
          ) : whole ? (
            `${count(npcs.length, "NPC")}. The same seed and choices always give the same ones.`
          ) : (
            <progress aria-label="NPCs made" value={npcs.length} max={wanted.count} />
          )}
        </div>
      </div>
      {npcs.length > 0 && (
        <>
          <ul class="npcs">
            {npcs.map((npc, index) => (
              <StatBlock key={index} npc={npc} />
            ))}
          </ul>
          <p class="hint">
            An attack reads target number (damage), where c is cutting, p piercing and b bludgeoning. A
            defence reads target number (guard), and armour c/p/b.
          </p>
        </>
      )}
    </PageFrame>
  );
}
