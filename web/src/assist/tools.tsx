import type { Proposal } from "../engine/types";
import type { Session } from "../store/session";
import { count } from "../lib/words";
import { Button } from "../ui/button";
import { closeDialog, showDialog } from "../ui/dialog";
import { Differences } from "../ui/differences";
import { Check } from "../ui/fields";
import { Notice } from "../ui/notice";
import { accept, newSeed } from "./proposal";

const tell = (title: string, text: string) => showDialog(title, <p class="lines">{text}</p>);

function Offer({
  proposal,
  title,
  action,
}: {
  proposal: Proposal;
  title: string;
  action: { label: string; run: () => void; best: boolean };
}) {
  const effects = proposal.differences.filter(({ effect }) => effect);
  const take = () => {
    closeDialog();
    action.run();
  };
  return (
    <section class="card stack tight offer">
      <h3>{title}</h3>
      <ul>
        {proposal.changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      {proposal.notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      {effects.length > 0 && <Differences list={effects} folded />}
      <p>
        <Button kind={action.best ? "primary" : "plain"} onClick={take}>
          {action.label}
        </Button>
      </p>
    </section>
  );
}

function offerRepairs(session: Session): void {
  const base = session.view.text;
  const { result, error } = session.ask("fix");
  if (error) {
    tell("No repair found", error.plain);
    return;
  }
  showDialog(
    "Make it legal",
    result.map((repair, index) => (
      <Offer
        key={repair.text}
        proposal={repair}
        title={repair.points > 0 ? `Gives up about ${count(repair.points, "point")}` : "Gives up nothing"}
        action={{
          label: result.length > 1 ? `Apply repair ${index + 1}` : "Apply this repair",
          run: () => accept(session, base, repair, "Repaired."),
          best: index === 0,
        }}
      />
    )),
  );
}

function offerPlan(session: Session): void {
  const base = session.view.text;
  const { result, error } = session.ask("plan");
  const title = "The lowest power level";
  if (error) {
    tell(title, error.plain);
    return;
  }
  if (result.changes.length === 0) {
    tell(title, "No lower power level, and no fewer PCP, pay for these choices.");
    return;
  }
  showDialog(
    title,
    <Offer
      proposal={result}
      title="The least that pays for your choices"
      action={{ label: "Apply this plan", run: () => accept(session, base, result, "Planned."), best: true }}
    />,
  );
}

/** Spends at once, as one step of undo, and then lists all that it did. */
function finish(session: Session): void {
  const before = session.view.text;
  const { result, error } = session.ask("finish", { seed: newSeed() });
  if (error || result.text === before) {
    tell("Nothing was spent", error?.plain ?? result?.notes[0] ?? "There is nothing more to buy.");
    return;
  }
  if (!session.replace(result.text)) return;
  // Not the proposal's own list: where the PCP follow the choices, they have moved since.
  const list = session.ask("diff", { before, after: session.view.text }).result ?? [];
  const { valid, errors } = session.view.form;
  const undo = () => {
    closeDialog();
    session.undo();
  };
  const again = () => {
    undo();
    finish(session);
  };
  showDialog(
    valid
      ? `Spent the rest${result.role && `, to suit the ${result.role.toLowerCase()}`}`
      : "Spent, but not yet legal",
    <>
      <div class="row">
        <Button kind="primary" onClick={closeDialog}>
          Keep it
        </Button>
        <Button onClick={again}>Try another way</Button>
        <Button kind="quiet" onClick={undo}>
          Take it back
        </Button>
      </div>
      {!valid && (
        <Notice tone="warning">
          <p>{errors[0]?.message} Adding cannot put this right: try “Make it legal”.</p>
        </Notice>
      )}
      <Differences list={list} />
    </>,
  );
}

/** Above the list of what is left to do. */
export function AssistTools({ session }: { session: Session }) {
  const { game, valid } = session.pick(({ form }) => ({ game: form.game, valid: form.valid }));
  const plans = "plan" in session.mode;
  // Arena's bonus points are spent from beside the roll.
  if (game !== "swords") return null;
  return (
    <div class="assist stack tight">
      <Check checked={plans} onChange={(on) => session.setMode(on ? { plan: true } : {})}>
        Work out my PCP for me
      </Check>
      <div class="row">
        {!valid && <Button onClick={() => offerRepairs(session)}>Make it legal</Button>}
        <Button onClick={() => finish(session)}>Spend the rest</Button>
        {plans && (
          <Button kind="quiet" onClick={() => offerPlan(session)}>
            Find the lowest power level
          </Button>
        )}
      </div>
    </div>
  );
}
