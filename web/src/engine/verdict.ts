// The report, told as mistakes, things to do and notes.
import { count } from "../lib/words";
import type { Issue, Report } from "./types";

export interface Verdict {
  /** Its class: there is a mistake, something is left to do, or all is done. */
  tone: "over" | "open" | "spent";
  text: string;
}

const isSame = (one: Issue, other: Issue) =>
  one.section === other.section && one.code === other.code && one.field === other.field;

const besides = (issues: Issue[], { to_do }: Report) =>
  issues.filter((issue) => !to_do.some((undone) => isSame(undone, issue)));

export const mistakesOf = (report: Report) => besides(report.errors, report);

export const notesOf = (report: Report) => besides(report.warnings, report);

export function verdictOf(report: Report): Verdict {
  const [mistakes, undone] = [mistakesOf(report).length, report.to_do.length];
  if (mistakes > 0) return { tone: "over", text: `${count(mistakes, "thing")} to fix` };
  if (report.finished) return { tone: "spent", text: "Legal to play" };
  return { tone: "open", text: report.valid ? `Legal, ${undone} to do` : `${count(undone, "thing")} to do` };
}
