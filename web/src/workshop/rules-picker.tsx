import { useMemo, useRef, useState } from "preact/hooks";
import { chooseFiles, readText } from "../lib/files";
import { navigate } from "../lib/router";
import { messageOf } from "../lib/words";
import { store } from "../store/browser";
import { Button } from "../ui/button";
import { Select } from "../ui/fields";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { Changes, Packs } from "./changes";
import { CopyStanding } from "./copy-standing";
import { overviewOf, type Rules, withSettings } from "./door";
import { addressOfSet, blankSet, copyOf, isSameRules, keepSet, setOfCopy, sets } from "./sets";
import { keepFile } from "./travel";

interface Props {
  /** A house-rules file. Keep its identity while it is unchanged. */
  rules: unknown;
  /** Gets a file that the engine has checked. */
  onChange: (rules: Rules) => void;
}

/** Chooses the house rules of a character, a table or NPCs: one of the named sets, a file, or the packs alone. */
export function RulesPicker({ rules, onChange }: Props) {
  const overview = useMemo(() => overviewOf(rules).result, [rules]);
  const [problem, setProblem] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  if (!overview) return null;

  const { used } = overview;
  const chosen = setOfCopy(overview.rules);
  const isBook = !chosen && used.changes.length === 0;
  const unkept = {
    id: "unkept",
    name: overview.rules.name ? `${overview.rules.name} (as set here)` : "As set here",
  };
  const take = (wanted: unknown) => {
    const { result, error } = overviewOf(wanted);
    setProblem(error && error.plain);
    if (result) onChange(result.rules);
  };
  const choose = (id: string) => {
    if (id === unkept.id) return;
    const before = overview.rules;
    const set = sets.get(id);
    take(set ? copyOf(set) : { edition: used.edition });
    if (!isBook && !(chosen && isSameRules(chosen.value, before)))
      toast("The rules that were set here are replaced.", { label: "Undo", run: () => onChange(before) });
  };
  const open = async () => {
    const [file] = await chooseFiles();
    if (!file) return;
    try {
      keepFile(await readText(file), file.name, (address) => {
        const set = sets.all().find((one) => addressOfSet(one) === address);
        if (!set || set.id === chosen?.id) return;
        choose(set.id);
        toast(`The rules of ${file.name} now apply.`);
      });
    } catch (error) {
      setProblem(`${file.name}: ${messageOf(error)}`);
    }
  };
  const edit = () => {
    const set = chosen ?? (isBook ? blankSet({ edition: used.edition }) : keepSet(overview.rules));
    if (!chosen) onChange(copyOf(set));
    if (!root.current?.closest("form")) {
      navigate(addressOfSet(set));
      return;
    }
    // Leaving would lose what is typed in the form. The sets are shared between tabs.
    void store.save();
    window.open(addressOfSet(set));
  };
  const changeSettings = (settings: object) => {
    const { result, error } = withSettings(overview.rules, settings);
    setProblem(error && error.plain);
    if (result) onChange(result.rules);
    if (result?.notes?.length) toast(result.notes.join(" "));
  };
  return (
    <div class="stack" ref={root}>
      <Select
        label="House rules"
        value={chosen?.id ?? (isBook ? "book" : unkept.id)}
        options={[
          { id: "book", name: "None: by the book" },
          ...(chosen || isBook ? [] : [unkept]),
          ...sets.all(chosen),
        ]}
        onChange={choose}
      />
      {chosen && <CopyStanding set={chosen} copy={overview.rules} onChange={take} />}
      {!isBook && <Changes overview={overview} />}
      <div class="row">
        <Button icon="quill" onClick={edit}>
          {isBook ? "Write house rules" : "Edit these rules"}
        </Button>
        <Button icon="open" onClick={() => void open()}>
          Open a house-rules file
        </Button>
      </div>
      {problem && (
        <div role="alert">
          <Notice tone="error">
            <p>{problem}</p>
          </Notice>
        </div>
      )}
      <Packs overview={overview} onChange={changeSettings} />
    </div>
  );
}
