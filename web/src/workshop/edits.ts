import type { Edit } from "../engine/types";
import type { Rules } from "./door";

/** The edits that put a character under these rules, and at their power level if they leave no other. */
export const editsFor = (rules: Rules): Edit[] => [
  { field: "rules", value: rules },
  ...(rules.power_level ? [{ field: "power_level", value: rules.power_level }] : []),
];
