// Finds every screen and dialog by following links and using each kind of control, as a player on a phone would.
import { execFileSync } from "node:child_process";

import { desktop } from "./browser.mjs";
import { jargonIn, textsOn } from "./plain-words.mjs";

/** What a 390 px phone leaves for the page, between the browser's own bars. */
export const smallWindow = { width: 390, height: 664 };

/** A control in a dialog that a menu opened is three deep. */
const deepest = 3;

export class Tour {
  /** The names of the screens and dialogs, and of those that were printed from. */
  visited = new Set();
  printedFrom = new Set();
  /** What was wrong, a line each. */
  faults = { unreachable: [], outOfView: [], misprinted: [], jargon: [] };

  #used = new Set();
  #waiting = new Set();

  /**
   * `page` needs `watchScreen` as its first script. `within` matches the addresses to visit, and `sheet` what printing
   * must give. `spare` matches the controls that would end the tour.
   */
  constructor(page, { within, sheet, spare = /^$/ }) {
    Object.assign(this, { page, within, sheet, spare });
    page.on("request", (request) => this.#waiting.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      page.on(end, (request) => this.#waiting.delete(request));
    // The page never reads the body of a 304, so the request is never seen to finish.
    page.on("response", (answer) => answer.status() === 304 && this.#waiting.delete(answer.request()));
    page.on("filechooser", () => undefined);
  }

  /** Starts from the screen that the page is on. */
  async walk() {
    await this.page.setViewportSize(smallWindow);
    this.addresses = new Set([(await this.#look()).address]);
    // First as they are, since using the controls changes them.
    for (const address of this.addresses) await this.#goTo(address).then((seen) => this.#inspect(seen));
    for (const address of this.addresses) {
      const seen = await this.#goTo(address);
      await this.#inspect(seen);
      await this.#useControls(seen, []);
    }
    return this;
  }

  #do(action, ...args) {
    return this.page.evaluate(([action, args]) => window.tour[action](...args), [action, args]);
  }

  async #settle() {
    // A last pair of frames draws what the last request brought.
    for (let wasWaiting = true; wasWaiting;) {
      wasWaiting = this.#waiting.size > 0;
      await this.#do("frames");
      wasWaiting ||= this.#waiting.size > 0;
    }
  }

  async #look() {
    await this.#settle();
    const seen = await this.#do("look");
    return { ...seen, name: [seen.address, seen.dialog ?? seen.tab].filter(Boolean).join(" ") };
  }

  async #goTo(address) {
    await this.#do("closeDialog");
    await this.#settle();
    await this.page.evaluate((address) => (location.hash = address), address);
    await this.#settle();
    await this.page.locator("main h1").first().waitFor({ state: "attached" });
    return this.#look();
  }

  /** Once for each screen, tab and dialog. */
  async #inspect({ name, address, links }) {
    for (const link of links) if (this.within.test(link)) this.addresses.add(link);
    if (this.visited.has(name) || !this.within.test(address)) return;
    this.visited.add(name);
    this.faults.jargon.push(...jargonIn(await textsOn(this.page)));
    await this.page.setViewportSize(desktop);
    await this.#settle();
    const offered = new Set(await this.#do("offered"));
    await this.page.setViewportSize(smallWindow);
    await this.#settle();
    const onPhone = await this.#do("withinReach");
    const openers = new Set(onPhone.filter((action) => !offered.has(action) && !action.startsWith("#")));
    for (const action of onPhone) offered.delete(action);
    for (const opener of openers) {
      if (offered.size > 0) for (const action of await this.#do("behind", opener)) offered.delete(action);
    }
    this.faults.unreachable.push(...[...offered].map((action) => `${name}: ${action}`));
  }

  /** `path` has the keys of the controls that lead from the screen to those of `place`. */
  async #useControls(place, path) {
    const { address, name, controls } = place;
    // Each screen that offers to print does so, and any other kind of control is used once.
    const markOf = (control) => (/print/i.test(control.name) ? address : "") + control.key;
    const fresh = controls.filter((one) => !this.#used.has(markOf(one)) && !this.spare.test(one.name));
    for (const control of fresh) this.#used.add(markOf(control));
    for (const control of fresh) {
      for (const text of control.text === undefined ? [undefined] : ["-x", "999999999", control.text]) {
        if (!(await this.#do("act", control.key, text))) {
          await this.#goTo(address);
          for (const key of path) await this.#do("act", key).then(() => this.#settle());
          if (!(await this.#do("act", control.key, text))) break;
        }
        const after = await this.#look();
        const { said, missed } = await this.#do("outcome");
        this.faults.jargon.push(...jargonIn(said));
        if (after.address === address)
          this.faults.outOfView.push(...missed.map((text) => `${name}: ${control.name}: ${text}`));
        if (await this.page.evaluate(() => window.tour.printed)) await this.#print(address);
        if (text === undefined) await this.#goOn(after, address, [...path, control.key]);
      }
    }
  }

  /** Looks at what a press brought up, and then takes the press back. */
  async #goOn(after, address, path) {
    if (after.address === address) {
      await this.#inspect(after);
      if (path.length < deepest) await this.#useControls(after, path);
    } else if (this.within.test(after.address)) this.addresses.add(after.address);
    await this.#do("undo");
    await this.#settle();
    if (after.address !== address) await this.#goTo(address);
  }

  async #print(address) {
    await this.page.evaluate(() => (window.tour.printed = false));
    if (this.printedFrom.has(address)) return;
    this.printedFrom.add(address);
    const input = await this.page.pdf({ format: "A4" });
    const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
    if (!this.sheet.test(text)) this.faults.misprinted.push(`${address}: no sheet`);
    await this.page.emulateMedia({ media: "print" });
    const buttons = await this.page.locator("button:visible, .button:visible").allTextContents();
    await this.page.emulateMedia({ media: null });
    if (buttons.length > 0)
      this.faults.misprinted.push(`${address}: buttons such as ${buttons.find(Boolean)}`);
  }
}
