import type { ComponentType } from "preact";
import type { Issue, Shapes, View } from "../engine/types";
import type { Session } from "../store/session";

/** A budget of the report. */
export interface NamedBudget<S extends Shapes = Shapes> {
  id: string;
  /** In full, and in the plural. */
  name: string;
  /** For a phone's strip. Blank leaves it out. */
  short: string;
  /** Stands beside the name. */
  note?: (view: View<S>) => string;
  /** Where the strip leads, if not to the top of the step. */
  field?: string;
}

/** One page of a game's editor. The frame draws its title, its budgets, and Back and Next. */
export interface Step<S extends Shapes = Shapes> {
  /** Its part of the address. */
  id: string;
  title: string;
  /** A sentence or two under the title. */
  intro?: string;
  /** The report's sections whose errors and warnings lead here. */
  sections?: string[];
  /** Overrides `sections` for the issues that it accepts. */
  owns?(issue: Issue): boolean;
  /** Where an issue that names no field leads, if not to the top of the step. */
  fieldOf?(issue: Issue): string | undefined;
  budgets?: NamedBudget<S>[];
  /** Those that house rules add. */
  addedBudgets?(view: View<S>): NamedBudget<S>[];
  /** What has been chosen, for the list of steps. */
  summary?(view: View<S>): string | undefined;
  /** Mark a field's element with `data-field`, so that an error can lead to it. */
  Page: ComponentType<{ session: Session<S> }>;
}

export interface Game<S extends Shapes = Shapes> {
  /** A new character's file. */
  create(): unknown;
  /** Whether a new character has its creation points worked out from its choices. */
  beginsPlanning?: boolean;
  /** A line for the roster, such as "Human soldier". */
  summary(view: View<S>): string;
  steps: Step<S>[];
  /** Stands in for the initial on the roster. */
  Picture?: ComponentType<{ text: string }>;
  /** Further arguments for the `sheet` operation. */
  sheetArguments?(view: View<S>): object;
}

/** Forgets a game's own shapes. That is safe, since it is only ever handed its own characters. */
export const defineGame = <S extends Shapes>(game: Game<S>) => game as unknown as Game;

export function stepOf(game: Game, issue: Issue): Step | undefined {
  return (
    game.steps.find((step) => step.owns?.(issue)) ??
    game.steps.find((step) => step.sections?.includes(issue.section))
  );
}
