import { useRef, useState } from "preact/hooks";
import { count } from "../lib/words";
import { Select } from "../ui/fields";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { CellField } from "./cell-field";
import { Changes, Packs, Sentences } from "./changes";
import { type Overview, type TableInfo, withSettings } from "./door";
import { addressOfSet, type RuleSet } from "./sets";

/** The tables that GMs change most. The others are folded away. */
const usual = [
  "races",
  "power_levels",
  "items",
  "boons",
  "banes",
  "schools",
  "talents",
  "skills",
  "arc_prices",
  "wounds",
];

interface Props {
  set: RuleSet;
  overview: Overview;
  /** Changes in a row with one `burst` are one step of undo. */
  onChange: (overview: Overview, burst?: object) => void;
}

const TableLinks = ({ set, tables }: { set: RuleSet; tables: TableInfo[] }) => (
  <div class="cards compact">
    {tables.map(({ key, label, changed }) => (
      <a key={key} class="card table-link" href={`${addressOfSet(set)}/${key}`}>
        <strong>{label}</strong> {changed > 0 && <span class="tag">{count(changed, "change")}</span>}
      </a>
    ))}
  </div>
);

/** All of a set but the rows of its tables. */
export function Settings({ set, overview, onChange }: Props) {
  const { rules, used, offered, tables, warnings, in_doubt, without_doubts } = overview;
  /** By setting, a text that the engine refuses. It stays in its box, with the reason. */
  const [refused, setRefused] = useState<Record<string, { text: string; problem: string } | undefined>>({});
  const bursts = useRef<Record<string, object>>({}).current;
  const change = (settings: object) => {
    const { result, error } = withSettings(rules, settings);
    if (error) {
      toast(error.plain);
      return;
    }
    onChange(result);
    if (result.notes?.length) toast(result.notes.join(" "));
  };
  const box = (key: string, label: string, value: string, settings: (text: string) => object) => (
    <CellField
      key={key}
      column={{ key, label, help: "", group: "", control: "line", required: false, options: [] }}
      value={refused[key]?.text ?? value}
      problem={refused[key]?.problem}
      onInput={(text) => {
        const { result, error } = withSettings(rules, settings(text));
        setRefused({
          ...refused,
          [key]: error && { text, problem: error.problems[0]?.message ?? error.message },
        });
        if (result) onChange(result, (bursts[key] ??= {}));
      }}
    />
  );
  // An option that is the edition's own is not written down, so that it follows the edition.
  const option = (id: string, value: string) => {
    const stated = /^\d+$/.test(value) ? Number(value) : value;
    return { options: { [id]: stated === offered.editions[used.edition]?.options[id] ? null : stated } };
  };
  const rare = tables
    .filter(({ key }) => !usual.includes(key))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <>
      <div class="stack">
        <h1>{set.name}</h1>
        <div class="filters">
          {box("name", "Name", rules.name ?? "", (name) => ({ name }))}
          <Select
            label="Edition"
            value={used.edition}
            options={Object.entries(offered.editions).map(([id, { name }]) => ({ id, name }))}
            onChange={(edition) => change({ edition })}
          />
          <Select
            label="Power level"
            value={used.power_level ?? ""}
            options={[
              { id: "", name: "The players choose" },
              ...Object.entries(offered.power_levels).map(([id, { name, pcp }]) => ({
                id,
                name: `${name}, ${pcp} PCP`,
              })),
            ]}
            onChange={(id) => change({ power_level: id || null })}
          />
        </div>
        {warnings.length > 0 && (
          <Notice tone={in_doubt ? "error" : "warning"}>
            <Sentences label="Warnings" list={warnings} />
            {in_doubt && <p>No character is legal under these rules until that is corrected.</p>}
            {without_doubts && (
              <p>
                <Button icon="trash" onClick={() => change(without_doubts)}>
                  Remove what Muster cannot read
                </Button>
              </p>
            )}
          </Notice>
        )}
      </div>
      <section class="stack">
        <h2>Tables</h2>
        <TableLinks set={set} tables={usual.flatMap((key) => tables.filter((table) => table.key === key))} />
        <details open={rare.some(({ changed }) => changed > 0)}>
          <summary>The other tables</summary>
          <TableLinks set={set} tables={rare} />
        </details>
      </section>
      <section class="stack">
        <h2>What your players will read</h2>
        <Changes overview={overview} />
      </section>
      <section class="stack">
        <h2>Packs</h2>
        <Packs overview={overview} onChange={change} />
      </section>
      <section class="stack">
        <h2>Options</h2>
        <div class="rule-options">
          {Object.entries(offered.options).map(([id, { name, note, values }]) =>
            values ? (
              <Select
                key={id}
                label={name}
                hint={note}
                value={String(used.options[id])}
                options={Object.entries(values).map(([value, meaning]) => ({ id: value, name: meaning }))}
                onChange={(value) => change(option(id, value))}
              />
            ) : (
              box(id, name, String(used.options[id]), (text) => option(id, text))
            ),
          )}
        </div>
      </section>
    </>
  );
}
