// A set of rules as a file or a link.
import { download, fileName } from "../lib/files";
import { absolute, isLoopback, navigate } from "../lib/router";
import { shareAddress } from "../roster/share-link";
import { CopyField } from "../ui/copy-field";
import { showDialog } from "../ui/dialog";
import { overviewOf, type Rules } from "./door";
import { addressOfSet, keepSet, type RuleSet } from "./sets";

/** Longer links are cut short by many of the programs that they are sent through. */
const safeLinkLength = 8000;

export const downloadRules = (rules: Rules) =>
  download(fileName(rules.name ?? "House rules", "json"), `${JSON.stringify(rules, null, 1)}\n`);

export async function shareRules(rules: Rules): Promise<void> {
  const address = (await shareAddress(JSON.stringify(rules))).replace("#/share/", "#/shared-rules/");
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

/** Keeps the rules in a file as a set. Throws an error in words for the user. */
export function keepFile(text: string, name: string): RuleSet {
  const { result, error } = overviewOf(text);
  if (error) throw new Error(error.message);
  return keepSet(result.rules, name.replace(/\.[^.]*$/, "") || undefined);
}

/** For a file that is no character. Gives false if it is no house rules either. */
export function openRulesFile(text: string, name: string): boolean {
  if (!/"(tables|packs|options|edition)"\s*:/.test(text) || /"(game|rules)"\s*:/.test(text)) return false;
  navigate(addressOfSet(keepFile(text, name)));
  return true;
}
