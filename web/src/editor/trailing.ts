import { effect, signal, untracked } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { Shapes, View } from "../engine/types";
import type { Session } from "../store/session";

/** Longer than the usual gap between two keys, since a key that comes during the work has to wait for it. */
export const redrawDelay = 300;

/** An answer that is too slow for a key's own frame. It is fresh when first shown, and then trails the edits. */
class Trailing<S extends Shapes, T> {
  private known?: { view: View<S>; question: unknown; answer: T };
  /** There while the answer is on the screen. */
  private stop?: () => void;
  private readonly version = signal(0, {
    watched: () => (this.stop = effect(() => this.schedule(this.session.view))),
    unwatched: () => {
      this.stop?.();
      this.stop = this.known = undefined;
    },
  });

  constructor(
    private readonly session: Session<S>,
    private readonly work: (session: Session<S>) => T,
  ) {}

  answerTo(question: unknown): T {
    // Reading the version is what draws the reader again.
    const [known, stop] = [this.known, this.stop, this.version.value];
    return stop && known && known.question === question ? known.answer : this.fresh(question);
  }

  private fresh(question: unknown): T {
    return untracked(() => {
      const { view } = this.session;
      if (this.known?.view !== view || this.known.question !== question)
        this.known = { view, question, answer: this.work(this.session) };
      return this.known.answer;
    });
  }

  private schedule(view: View<S>): () => void {
    const timer = setTimeout(() => {
      const { known } = this;
      if (known && known.view !== view && !dequal(known.answer, this.fresh(known.question)))
        this.version.value++;
    }, redrawDelay);
    return () => clearTimeout(timer);
  }
}

/**
 * Makes a function that gives `work`'s answer for a session, shared by all that show it. `question` reads what else
 * the answer depends on, and a change of that is followed at once.
 */
export function trailing<S extends Shapes, T>(work: (session: Session<S>) => T, question?: () => unknown) {
  const answers = new WeakMap<object, Trailing<S, T>>();
  return (session: Session<S>): T => {
    const answer = answers.get(session) ?? new Trailing(session, work);
    answers.set(session, answer);
    return answer.answerTo(question?.());
  };
}
