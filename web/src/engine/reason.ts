import type { Failure } from "./types";

/** Why an edit failed, to show beside the control that made it, which already says which field it is. */
export const reasonOf = (failure: Failure) => failure.plain;
