// What a GM would object to in an NPC. It reads the game's tables and the reports, and not the assistant's tastes.
import { askNative } from "./doors.mjs";
import { jsonLines, muster } from "./muster.mjs";

export const fighters = ["soldier", "knight", "captain", "duellist", "archer", "gunner", "brigand"];
export const weakFoes = ["levy", "rabble"];

const silliness = [
  ["mute", "impressive-voice"],
  ["mute", "braggart"],
  ["craven", "brave"],
  ["craven", "bloodthirsty"],
  ["craven", "hothead"],
  ["facial-deformity", "beautiful"],
  ["debt", "rich"],
  ["virtuous", "bloodthirsty"],
  ["wanted", "known-for-virtue"],
];
const crippling = /^(blind|mute|brain-damage|complete-monster|(crippled|severed)-limb-appendage)$/;
const talentTools = {
  "practice-every-day": (item) => item.proficiencies?.includes("bow"),
  "swift-arm": (item) => item.proficiencies?.includes("bow"),
  "boar-piercer": (item) => /Javelin/.test(item.name),
  "quick-feet": (item) => item.kind === "shield",
};
const copperInNineGold = 9 * 240;

/** Whether the catalogue's notes on a missile weapon are met by the other items. */
function canShoot(weapon, items) {
  const named = (list) => items.some(({ name }) => list.replace(/\..*/, "").split(", ").includes(name));
  const noted = (start) => items.some(({ note }) => note?.startsWith(start));
  const [, spannedBy] = weapon.note?.match(/^Spanned by: (.*)/) ?? [];
  const [, fires] = weapon.note?.match(/^Fires: (.*)/) ?? [];
  if (fires) return named(fires) && noted("The lock of a firearm");
  if (spannedBy && !spannedBy.includes("Hand") && !named(spannedBy)) return false;
  return !weapon.proficiencies.some((id) => id.endsWith("bow")) || noted("For bows and crossbows");
}

/** The objections to one NPC, given its file and its form. */
export function objections(tables, role, file, form) {
  const items = file.inventory.map(({ id }) => tables.items[id]);
  const weapons = items.filter(({ kind }) => kind === "melee" || kind === "missile");
  const perks = [...file.boons, ...file.banes].map(({ id }) => id).concat(file.class_boons);
  const talents = (file.talents ?? []).map((talent) => (talent.id ? talent : { id: talent }));
  const covered = items.flatMap(({ coverage }) => Object.keys(coverage ?? {}));
  const trained = Object.keys(file.proficiencies);
  const checks = {
    illegal: !form.valid,
    "points unspent": !weakFoes.includes(role) && form.warnings.some(({ code }) => code === "unspent"),
    "another warning": form.warnings.some(({ code }) => code !== "unspent"),
    "Mobility below 3": form.sheet.encumbrance.mob < 3,
    "an attribute below 2": Object.values(form.sheet.attributes).some((level) => level < 2),
    "no melee weapon": !weapons.some(({ kind }) => kind === "melee"),
    "cannot shoot": weapons.some((weapon) => weapon.kind === "missile" && !canShoot(weapon, items)),
    "nothing to shoot with":
      ["archer", "gunner", "hunter"].includes(role) && !weapons.some(({ kind }) => kind === "missile"),
    "too weak for the bow": weapons.some((weapon) => weapon.required_str > form.sheet.attributes.str),
    "untrained with a weapon": weapons.some(
      (weapon) => !weapon.proficiencies.some((id) => trained.includes(id)),
    ),
    "a proficiency without its weapon": trained.some(
      (id) => !/wrestling|pugilism/.test(id) && !weapons.some((weapon) => weapon.proficiencies.includes(id)),
    ),
    "an armoury on one back": weapons.length > 5,
    "a talent without its tool": talents.some(({ id }) => talentTools[id] && !items.some(talentTools[id])),
    "a talent's choice left blank": talents.some(({ id, choice }) => tables.talents[id].asks && !choice),
    "a silly pair": silliness.some((pair) => pair.every((id) => perks.includes(id))),
    "a crippling bane": perks.some((id) => crippling.test(id)),
    "one boon over and over": file.boons.some(
      ({ id }) => file.boons.filter((boon) => boon.id === id).length > 3,
    ),
    "a bare chest": !covered.includes("chest"),
    "armour twice on one spot": new Set(covered).size < covered.length,
    "a fortune in the purse": form.budgets.money.left > copperInNineGold,
  };
  return Object.keys(checks).filter((objection) => checks[objection]);
}

/** Makes NPCs of one role, and sums up what a GM would see in them. Null where the request is refused. */
export function survey(tables, role, args) {
  const made = muster(["npc", "--json", "--role", role, ...args]);
  if (made.status !== 0) return null;
  const files = jsonLines(made.stdout);
  const requests = files.map((character) => ({ op: "edit", character }));
  const forms = askNative(requests).map((reply) => JSON.parse(reply).result.form);
  const share = (test) => files.filter(test).length / files.length;
  const commonest = (values) =>
    Math.max(
      ...[...new Set(files.flatMap(values))].map((value) => share((file) => values(file).includes(value))),
    );
  return {
    files,
    objections: files.flatMap((file, at) => objections(tables, role, file, forms[at])),
    pool: forms.map(({ sheet }) => sheet.encumbrance.cp).sort((a, b) => a - b)[forms.length >> 1],
    shooters: share(({ inventory }) => inventory.some(({ id }) => tables.items[id].kind === "missile")),
    commonestFreeBoon: commonest((file) => file.class_boons.filter((id) => id !== "literate")),
  };
}
