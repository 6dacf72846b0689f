import { createHash } from "node:crypto";

/** Every choice of one evening follows from its seed. */
export class Chance {
  #bytes = Buffer.alloc(0);
  #blocks = 0;

  constructor(seed) {
    this.seed = seed;
  }

  #take(count) {
    if (this.#bytes.length < count)
      this.#bytes = createHash("sha512").update(`${this.seed} ${this.#blocks++}`).digest();
    const taken = this.#bytes.subarray(0, count);
    this.#bytes = this.#bytes.subarray(count);
    return taken;
  }

  below = (limit) => this.#take(4).readUInt32LE() % limit;
  percent = (share) => this.below(100) < share;
  pick = (list) => list[this.below(list.length || 1)];
  id = () => `i${this.#take(5).toString("hex")}`;

  /** From `{name: weight}`. */
  weighted = (weights) =>
    this.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
}
