import type { Edit } from "../../engine/types";
import { capitalised, count, figure, signed } from "../../lib/words";
import { Button } from "../../ui/button";
import { Check, Select, TextField } from "../../ui/fields";
import { Tabs } from "../../ui/tabs";
import { ProspectLine } from "../advice/lazy";
import { Catalogue } from "../catalogue";
import { Amount, Entry, Figures, lockOf, RemoveButton } from "../parts";
import { type Perk, type Row, tableOf } from "../tables";
import type { Holding, Side, StepProps } from "../types";

export function BoonsBanesStep({ session }: StepProps) {
  const tab = (side: Side) => ({
    name: capitalised(side),
    count: () => Object.values(session.view.details[side]).filter(({ instances }) => instances.length).length,
    fields: new RegExp(`^${side}`),
    content: <Perks session={session} side={side} />,
  });
  return (
    <div class="stack tight">
      <Score session={session} />
      <Tabs label="Boons and banes" tabs={[tab("boons"), tab("banes")]} />
    </div>
  );
}

function Score({ session }: StepProps) {
  const points = session.pick(({ details }) => details.perk_points);
  const score = session.pick(({ form }) => form.budgets.boons_banes?.left ?? 0);
  return (
    <div class="score">
      <Figures
        figures={[
          ["From PCP", figure(points.base)],
          [`Banes (at most ${points.cap})`, signed(points.banes)],
          ...(points.bonus ? [["Bonus", signed(points.bonus)] as [string, string]] : []),
          ["Boons", figure(-points.boons)],
          ["Score", figure(score)],
        ]}
      />
    </div>
  );
}

function Perks({ session, side }: StepProps & { side: Side }) {
  const limits = ({ id }: Row) => session.number(`${side}.${id}`);
  return (
    <Catalogue
      noun={side}
      rows={tableOf(session, side)}
      text={({ note }) => note}
      isChosen={(perk) => !!limits(perk)?.value}
      isAffordable={(perk) => !!limits(perk)?.max}
      draw={(perk) => <PerkEntry session={session} side={side} perk={perk} />}
    />
  );
}

interface PerkProps extends StepProps {
  side: Side;
  perk: Row<Perk>;
}

function priceOf({ side, perk: { costs, counted } }: PerkProps, holding?: Holding): string {
  const verb = side === "boons" ? "costs" : "earns";
  if (holding?.instances.length) {
    const gift = holding.discount ? " with your race and class" : "";
    return `${holding.points || !gift ? `${verb} ${count(holding.points, "point")}` : "free"}${gift}`;
  }
  if (costs.length === 1) return `${verb} ${count(costs[0] ?? 0, "point")}${counted ? " each" : ""}`;
  const list = costs.length > 3 ? `${costs[0] ?? 0} to ${costs.at(-1) ?? 0}` : costs.join(" / ");
  return `${verb} ${list}${counted ? " each," : ""} by rank`;
}

function PerkEntry(props: PerkProps) {
  const { session, side, perk } = props;
  const field = `${side}.${perk.id}`;
  const holding = session.pick(({ details }) => details[side][perk.id]);
  const instances = holding?.instances ?? [];
  const single = perk.counted ? perk.times === 1 : perk.costs.length === 1;
  const described = perk.detail !== undefined || side === "banes" || (perk.counted && perk.costs.length > 1);
  const edits = (edit: Edit) => [...(holding?.write_out ?? []), edit];
  const another = () => session.edit(edits({ field: side, action: "append", value: { id: perk.id } }));
  return (
    <Entry
      name={perk.name}
      field={field}
      tag={priceOf(props, holding)}
      note={perk.note}
      chosen={instances.length > 0}
      locked={lockOf(props, field)}
      control={<Amount session={session} field={field} name={perk.name} single={single} />}
    >
      <ProspectLine session={session} field={field} />
      {described &&
        instances.map((_, at) => (
          <Instance key={at} {...props} instances={instances} at={at} edits={edits} />
        ))}
      {!perk.counted && instances.length > 0 && instances.length < perk.times && (
        <div class="entry-more">
          <Button icon="plus" onClick={another}>
            Another {(perk.detail ?? perk.name).toLowerCase()}
          </Button>
        </div>
      )}
    </Entry>
  );
}

/** What one taking of a boon or bane records: who the ally is, which limb. */
function Instance({
  session,
  side,
  perk,
  instances,
  at,
  edits,
}: PerkProps & Pick<Holding, "instances"> & { at: number; edits: (edit: Edit) => Edit[] }) {
  const { rank = 1, index, path = "" } = instances[at] ?? {};
  const entry = index === undefined ? undefined : session.pick(({ character }) => character[side][index]);
  const suffix = instances.length > 1 ? ` (${at + 1})` : "";
  const change = (key: string, value: unknown) => edits({ field: `${path}.${key}`, value });
  const ranks = perk.costs.map((cost, below) => ({
    id: String(below + 1),
    name: `${capitalised(perk.rank_names[below] ?? `rank ${below + 1}`)}: ${count(cost, "point")}`,
  }));
  return (
    <div class="entry-more row bottom">
      {perk.counted && ranks.length > 1 && (
        <Select
          label={`Rank${suffix}`}
          value={String(rank)}
          options={ranks}
          onChange={(id) => session.edit(change("rank", Number(id)))}
        />
      )}
      {perk.detail !== undefined &&
        (perk.distinct ? (
          <Select
            label={perk.detail + suffix}
            value={entry?.detail ?? ""}
            options={(perk.detail_options ?? []).map((id) => ({ id, name: capitalised(id) }))}
            onChange={(id) => session.edit(change("detail", id))}
          />
        ) : (
          <TextField
            session={session}
            field={`${path}.detail`}
            label={perk.detail + suffix}
            value={entry?.detail}
            suggestions={perk.detail_options}
            edits={(text) => change("detail", text)}
          />
        ))}
      {side === "banes" && (
        <Check checked={entry?.earns === false} onChange={(given) => session.edit(change("earns", !given))}>
          Given by the game master, for no points
        </Check>
      )}
      {entry && instances.length > 1 && (
        <RemoveButton session={session} name={perk.name + suffix} edit={{ field: path, value: null }} />
      )}
    </div>
  );
}
