// A set of rules as a file or a link.
import { download, fileName } from "../lib/files";
import { absolute, isLoopback, navigate } from "../lib/router";
import { type Arrival, offerArrivals } from "../roster/arrival";
import { safeLinkLength, shareAddress } from "../roster/share-link";
import { versions } from "../store/browser";
import { parsed } from "../store/document";
import { CopyField } from "../ui/copy-field";
import { showDialog } from "../ui/dialog";
import { Sentences } from "./changes";
import { changesSince, overviewOf, type Rules } from "./door";
import { addressOfSet, isSameRules, keepSet, newSet, type RuleSet, setOfCopy } from "./sets";

export function downloadRules({ doc, name, value }: RuleSet): void {
  versions.note(doc, doc.text);
  download(fileName(name, "json"), `${JSON.stringify(value, null, 1)}\n`);
}

export async function shareRules({ doc, value }: RuleSet): Promise<void> {
  versions.note(doc, doc.text);
  const address = await shareAddress(JSON.stringify(value), "shared-rules");
  showDialog(
    "Share these rules",
    <>
      <p>The rules are inside this link, and nothing is uploaded. Whoever opens it can keep a copy.</p>
      <CopyField label="Link to the rules" text={absolute(address)} />
      {address.length > safeLinkLength && (
        <p class="hint">A link this long may be cut short on the way. The file is safer.</p>
      )}
      {isLoopback && <p class="hint">It works for those who run Muster on their own computer too.</p>}
    </>,
  );
}

/** The offer of an update, where these are another version of a set that is kept here. */
export function arrivalOf(rules: Rules): Arrival | undefined {
  const set = setOfCopy(rules);
  if (!set || isSameRules(set.value, rules)) return undefined;
  return {
    name: rules.name ?? set.name,
    text: JSON.stringify({ ...rules, id: set.id }),
    known: [{ doc: set.doc, address: addressOfSet(set) }],
    changes: (before, after) => (
      <Sentences label="What changes" list={changesSince(parsed(before), parsed(after))} />
    ),
    keepBoth: () => addressOfSet(newSet(rules)),
  };
}

/** Keeps the rules in a file, or offers an update. `then` gets the set's address. Throws an error in words for the user. */
export function keepFile(text: string, name: string, then: (address: string) => void): void {
  const { result, error } = overviewOf(text);
  if (error) throw new Error(error.message);
  const arrival = arrivalOf(result.rules);
  if (arrival) offerArrivals([arrival], { then });
  else then(addressOfSet(keepSet(result.rules, name.replace(/\.[^.]*$/, "") || undefined)));
}

/** For a file that is no character. Gives false if it is no house rules either. */
export function openRulesFile(text: string, name: string): boolean {
  if (!/"(tables|packs|options|edition)"\s*:/.test(text) || /"(game|rules)"\s*:/.test(text)) return false;
  keepFile(text, name, navigate);
  return true;
}
