import { useMemo, useRef } from "preact/hooks";
import type { Reply } from "../engine/types";
import { navigate } from "../lib/router";
import { discard } from "../store/bin";
import { addressOfCampaign } from "../store/campaigns";
import type { Step } from "../store/editing";
import { Button } from "../ui/button";
import { Clashes } from "../ui/clashes";
import { closeDialog, showDialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Menu, type MenuItem } from "../ui/menu";
import { DeadEnd, PageFrame } from "../ui/page";
import { toast } from "../ui/toast";
import { UndoButtons } from "../ui/undo-buttons";
import { Sentences } from "./changes";
import { merged, type Overview, overviewOf, type Rules } from "./door";
import { addressOfSet, newSet, type RuleSet, setDocuments, sets, textOf } from "./sets";
import { Settings } from "./settings";
import { TableView } from "./table-view";
import { downloadRules, shareRules } from "./travel";
import { UpdateButton } from "./update-dialog";
import "./workshop.css";

/** What the engine said of each file that it gave back, so that a change is not read a second time. */
const overviews = new WeakMap<Rules, Overview>();

function MergeChoice({ others, onPick }: { others: RuleSet[]; onPick: (other: RuleSet) => void }) {
  if (others.length === 0)
    return <p>You have no other set. Write one, or open a file or a link, and come back.</p>;
  return (
    <>
      <p>The other set is added to this one, and holds where they disagree.</p>
      <div class="row">
        {others.map((other) => (
          <Button key={other.id} onClick={() => onPick(other)}>
            {other.name}
          </Button>
        ))}
      </div>
    </>
  );
}

function SetEditor({ set, table }: { set: RuleSet; table?: string }) {
  const editing = setDocuments.editing(set.id);
  const last = useRef<Step | undefined>(undefined);
  const rules = set.value;
  const { result: overview, error } = useMemo<Reply<Overview>>(() => {
    const known = overviews.get(rules);
    return known ? { result: known } : overviewOf(rules);
  }, [rules]);
  const remove = () => {
    navigate("#/");
    discard(set.doc);
  };
  if (error)
    return (
      <DeadEnd title="These rules cannot be opened">
        <p>{error.message}</p>
        <div class="row">
          <Button onClick={() => downloadRules(set)}>Download the file</Button>
          <Button onClick={remove}>Delete them</Button>
        </div>
      </DeadEnd>
    );

  const onChange = (next: Overview, burst?: object) => {
    overviews.set(next.rules, next);
    last.current = editing.edit(
      { merge: { base: set.doc.text, theirs: textOf(set.id, next.rules) } },
      { burst },
    );
  };
  const withUndo = (text: string) => {
    const step = last.current;
    toast(text, step && { label: "Undo", run: () => editing.undo(step) });
  };
  const merge = (other: RuleSet) => {
    const { result, error } = merged(rules, { ...other.value, id: set.id });
    closeDialog();
    if (error) {
      showDialog("These sets cannot be merged", <p>{error.plain}</p>);
      return;
    }
    onChange(result);
    withUndo(`${other.name} is merged in.`);
    if (result.notes?.length)
      showDialog(
        `Where they disagree, ${other.name} holds`,
        <Sentences label="Disagreements" list={result.notes} />,
      );
  };
  const others = () => sets.all().filter(({ id }) => id !== set.id);
  const actions = (): MenuItem[] => [
    { label: "Share a link", icon: "link", run: () => void shareRules(set) },
    { label: "Download the file", icon: "download", run: () => downloadRules(set) },
    {
      label: "Merge another set in",
      icon: "plus",
      run: () => showDialog("Merge another set in", <MergeChoice others={others()} onPick={merge} />),
    },
    { label: "Make a copy", icon: "copy", run: () => navigate(addressOfSet(newSet(rules))) },
    { label: "Delete", icon: "trash", run: remove },
  ];
  const info = overview.tables.find(({ key }) => key === table);
  return (
    <PageFrame title={info ? `${info.label} · ${set.name}` : set.name}>
      <div class="rules-bar">
        <a class="button quiet" href={info ? addressOfSet(set) : addressOfCampaign(set.id)}>
          <Icon name="back" />
          {info ? "All tables" : "The campaign"}
        </a>
        <span class="grow" />
        <UpdateButton set={set} />
        <UndoButtons of={editing} />
        <Menu label="Share, merge and more" items={actions} />
      </div>
      <Clashes editing={editing} />
      {info ? (
        <TableView
          key={info.key}
          setName={set.name}
          info={info}
          rules={rules}
          onChange={onChange}
          withUndo={withUndo}
        />
      ) : (
        <Settings set={set} overview={overview} onChange={onChange} />
      )}
    </PageFrame>
  );
}

/** `#/rules/ID`, or `#/rules/ID/TABLE`. */
export function SetPage({ path: [id = "", table] }: { path: string[] }) {
  const set = sets.get(id);
  return set ? (
    <SetEditor key={id} set={set} table={table} />
  ) : (
    <DeadEnd title="These rules are not here">
      <p>
        They may be in the bin, or in another browser. House rules travel as a file or a link of their own.
      </p>
    </DeadEnd>
  );
}
