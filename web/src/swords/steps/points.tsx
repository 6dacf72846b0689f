import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import { Stepper } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { Entry } from "../parts";
import { rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";

/** A category's PCP, what they buy, and what one more or one less would. */
function Category({ session, id, name }: StepProps & { id: string; name: string }) {
  const buys = session.pick(({ details }) => details.pcp[id]);
  if (!buys) return null;
  const { offer } = buys;
  const other = (label: string, text?: string) =>
    text && (
      <span>
        {label}: {text === buys.now ? "the same" : text}
      </span>
    );
  return (
    <Entry
      name={name}
      note={<span class="buys">{capitalised(buys.now)}</span>}
      control={
        <Stepper
          session={session}
          field={`pcp.${id}`}
          label={name.startsWith("PCP") ? name : `PCP in ${name}`}
        />
      }
    >
      {offer && (
        <p class="entry-more">
          <Button icon="check" onClick={() => session.set("class_and_wealth", offer.class_and_wealth)}>
            Become {offer.text}
          </Button>
        </p>
      )}
      <p class="entry-more hint neighbours">
        {other("One less", buys.less)}
        {other("One more", buys.more)}
      </p>
    </Entry>
  );
}

export const PointsStep = ({ session }: StepProps) => (
  <>
    {"plan" in session.mode && (
      <Notice tone="note">
        <p>“Work out my PCP for me” is on, so these follow what you choose in the next steps.</p>
        <p>
          <Button onClick={() => session.setMode({})}>Spend the points by hand</Button>
        </p>
      </Notice>
    )}
    <ul class="entries">
      {tableOf(session, "categories").map(({ id, name }) => (
        <Category key={id} session={session} id={id} name={name} />
      ))}
    </ul>
  </>
);

/** Heads a step with the PCP that pay for it, which saves a trip back to change them. */
export function StepCategory({ session, id }: StepProps & { id: string }) {
  const name = rowOf(tableOf(session, "categories"), id)?.name ?? id;
  return (
    <ul class="entries purse" aria-label="Player creation points">
      <Category session={session} id={id} name={`PCP in ${name}`} />
    </ul>
  );
}
