// What the people at a table did, kept apart from the code under test, and what must follow from it. Each edit
// leaves a mark that no other has: the note of an entry or a wound, a name, or a number for fatigue.
import assert from "node:assert/strict";

const isAward = ({ by }) => by === "gm";

/** The marks in a character's lists, once for each time that they are there. */
export const listedIn = ({ history = [], condition }) =>
  [...history.filter((entry) => !isAward(entry)), ...(condition?.wounds ?? [])].map(({ note }) => note);

export const awardsIn = ({ history = [] }) => history.filter(isAward);

const valuesIn = (file) => ({ name: file.name, fatigue: String(file.condition?.fatigue ?? 0) });
const hasMark = (words, mark) => new RegExp(`\\b${mark}\\b`).test(words);

/** Undoing or redoing `step` has turned the file `before` into `after`. */
export function checkReversal(step, before, after) {
  const files = [step.before, step.after, before, after];
  const [had, got, has, keeps] = files.map((file) => listedIn(file).includes(step.mark));
  assert.equal(keeps, had === got ? has : had, `The step ${step.mark} was not reversed`);
  for (const key of ["name", "fatigue"]) {
    const [old, made, present, left] = files.map((file) => valuesIn(file)[key]);
    // What someone has typed since stays.
    assert.equal(left, present === made ? old : present, `Reversing ${step.mark} left the wrong ${key}`);
  }
}

/** Of one player. */
export class Ledger {
  /** For each mark in a list: who put it in or took it out, in order. */
  #deeds = new Map();
  /** The names and numbers that were typed, and not knowingly changed since. */
  #standing = new Map();

  /** Notes what one action of the player did to the file that their tab showed. */
  note(tab, before, after, typed) {
    const [had, has] = [listedIn(before), listedIn(after)];
    for (const mark of new Set([...had, ...has])) {
      if (had.includes(mark) !== has.includes(mark))
        this.#deeds.set(mark, [...(this.#deeds.get(mark) ?? []), { tab, isIn: has.includes(mark) }]);
    }
    for (const [mark, key] of this.#standing) {
      if (hasMark(valuesIn(before)[key], mark) && !hasMark(valuesIn(after)[key], mark))
        this.#standing.delete(mark);
    }
    if (typed) this.#standing.set(typed.mark, typed.key);
  }

  /** An edit that is undone need not be anywhere, whatever the tab showed by then. */
  forget(mark) {
    this.#standing.delete(mark);
  }

  check(file, clashes) {
    const listed = listedIn(file);
    assert.equal(new Set(listed).size, listed.length, `Something is there twice: ${listed}`);
    for (const [mark, deeds] of this.#deeds) {
      // Where one tab put a thing back while another took it out, either may have the last word.
      const isOneStory =
        deeds.every(({ tab }) => tab === deeds[0].tab) || deeds.filter(({ isIn }) => isIn).length === 1;
      const { isIn } = deeds.at(-1);
      if (isOneStory)
        assert.equal(listed.includes(mark), isIn, `${mark} ${isIn ? "is lost" : "has come back"}`);
    }
    const shown = [...clashes].flatMap(({ ours, theirs }) => [ours, theirs]).join(" ");
    for (const [mark, key] of this.#standing)
      assert.ok(
        hasMark(`${valuesIn(file)[key]} ${shown}`, mark),
        `The ${key} ${mark} is lost, and was in no clash`,
      );
  }
}

/** `awards` are the GM's, each with the `body` that gave it. */
export function checkAwards(file, seat, awards) {
  const held = awardsIn(file);
  for (const { body, isTakenBack } of awards.filter(({ body }) => body.seats.includes(seat))) {
    const amounts = held.filter(({ note }) => note === body.note).map(({ arc }) => arc);
    assert.deepEqual(
      amounts,
      isTakenBack ? [] : [body.arc],
      `The award ${body.note} does not count as it should`,
    );
  }
}
