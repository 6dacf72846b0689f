// All the advice, as one download. The steps reach it through `lazy`.
import "./advice.css";

export { AttributeAdvice, WareAdvice } from "./details";
export { Duel } from "./duel";
export { chosenFoe } from "./foe";
export { FoePicker } from "./foe-picker";
export { KitShortcut } from "./kit";
export { ProspectLine, ShopNote, WareLine } from "./lines";
export { MatchupsStep } from "./matchups";
export { byGain } from "./ranking";
