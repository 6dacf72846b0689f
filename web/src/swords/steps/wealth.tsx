import { useState } from "preact/hooks";
import { useSought } from "../../ui/sought";
import { count } from "../../lib/words";
import { Button } from "../../ui/button";
import { ChoiceCards } from "../../ui/cards";
import { Check, TextField } from "../../ui/fields";
import { chosenIn, Entry, Part, RemoveButton } from "../parts";
import { rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";

export const WealthStep = ({ session }: StepProps) => (
  <>
    <Classes session={session} />
    <ClassBoons session={session} />
    <Assets session={session} />
  </>
);

function Classes({ session }: StepProps) {
  const classes = tableOf(session, "classes");
  const [wantsApart, setApart] = useState(false);
  useSought((field) => setApart(wantsApart || field === "social_class" || field === "wealth"));
  const differ = !chosenIn({ session }, "class_and_wealth");
  const apart = wantsApart || differ;
  const cards = (field: string, label: string, describe: (row: (typeof classes)[number]) => string) => (
    <ChoiceCards
      session={session}
      field={field}
      label={label}
      cards={classes.map((row) => ({
        id: row.id,
        name: row.name,
        tag: apart ? undefined : `${row.pcp} PCP`,
        body: describe(row),
      }))}
    />
  );
  const means = (row: (typeof classes)[number]) =>
    `${row.money}, ${count(row.wealth_points, "wealth point")}`;
  const boons = (row: (typeof classes)[number]) => count(row.picks, "free boon");
  const toggle = (wanted: boolean) => {
    if (wanted || !differ || session.set("class_and_wealth", session.choice("social_class")?.value))
      setApart(wanted);
  };
  const coins = `Gold, silver and copper: ${session.pick(({ details }) => details.coin_rates)}.`;
  return (
    <>
      <Check checked={apart} onChange={toggle}>
        Richer or poorer than my class <span class="hint">(more PCP)</span>
      </Check>
      {apart ? (
        <>
          <Part title="Social class">{cards("social_class", "Social class", boons)}</Part>
          <Part title="Wealth" hint={coins}>
            {cards("wealth", "Wealth", means)}
          </Part>
        </>
      ) : (
        <Part title="Social class" hint={coins}>
          {cards("class_and_wealth", "Class and wealth", (row) => `${means(row)}, ${boons(row)}`)}
        </Part>
      )}
    </>
  );
}

function ClassBoons({ session }: StepProps) {
  const classes = tableOf(session, "classes");
  const boons = tableOf(session, "boons");
  const offers = rowOf(classes, chosenIn({ session }, "social_class"))?.free_boons ?? {};
  const value = chosenIn({ session }, "class_boons");
  const slots = session.pick(() => session.choice("class_boons")?.slots ?? 0);
  const picked = Array.isArray(value) ? value : [];
  // A pick that another class offered stays in view, so that it can be given up.
  const cards = [...new Set([...Object.keys(offers), ...picked])].map((id) => {
    const [offer, boon] = [offers[id], rowOf(boons, id)];
    return {
      id,
      name: offer?.title ?? boon?.name ?? id,
      tag: offer ? `worth ${count(offer.points, "point")}` : "not offered by this class",
      body: boon?.note,
    };
  });
  return (
    <Part title="Free boons" hint={`Your class gives ${slots}, and you have picked ${picked.length}.`}>
      <ChoiceCards session={session} field="class_boons" label="Free boons" cards={cards} />
    </Part>
  );
}

function Assets({ session }: StepProps) {
  const sizes = tableOf(session, "assets");
  const assets = session
    .pick(({ character }) => character.assets)
    .map((asset, index) => ({
      ...asset,
      path: `assets[${index}]`,
    }));
  const add = (field: string) => () => session.set(field, (session.number(field)?.value ?? 0) + 1);
  return (
    <Part
      title="Assets"
      hint="Land, a business or a share in one. Wealth points pay for them, and so does money."
    >
      <ul class="entries assets" data-field="assets">
        {sizes.map(({ id, name, wealth_points, price, value }) => {
          const held = assets.filter(({ size }) => size === id);
          const noun = `${name} asset`;
          return (
            <Entry
              key={id}
              name={noun}
              chosen={held.length > 0}
              control={
                <div class="row">
                  <Button
                    icon="plus"
                    label={`${count(wealth_points, "point")}: ${noun}`}
                    onClick={add(`assets.${id}`)}
                  >
                    {count(wealth_points, "point")}
                  </Button>
                  <Button icon="plus" label={`${price}: ${noun}`} onClick={add(`bought_assets.${id}`)}>
                    {price}
                  </Button>
                </div>
              }
            >
              {held.map(({ path, name, bought, liquidated = false }, at) => (
                <div key={path} class="entry-more row bottom">
                  <TextField
                    session={session}
                    field={`${path}.name`}
                    label={`${noun} ${at + 1}${bought ? ", bought with money" : ""}`}
                    placeholder="What is it?"
                    value={name}
                  />
                  <Check checked={liquidated} onChange={(sold) => session.set(`${path}.liquidated`, sold)}>
                    Liquidate for {value}
                  </Check>
                  <RemoveButton
                    session={session}
                    name={`${noun} ${at + 1}`}
                    edit={{ field: path, value: null }}
                  />
                </div>
              ))}
            </Entry>
          );
        })}
      </ul>
    </Part>
  );
}
