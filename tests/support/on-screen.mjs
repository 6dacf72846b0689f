// Runs in the page, before the app: what a tour sees and does there. It adds `window.tour`.
export function watchScreen() {
  const controls = "a[href], button, input:not([type=hidden], [type=file]), select, textarea, summary";
  const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const all = (selector) => [...scope().querySelectorAll(selector)].filter(shown);
  const brief = (text) => text.replace(/\s+/g, " ").trim().slice(0, 80);
  const nameOf = (control) =>
    control.matches("a")
      ? control.getAttribute("href")
      : brief(control.ariaLabel ?? (control.labels?.[0] ?? control).textContent);

  /** Whether some of its first line is in the window, with nothing over it. */
  function isInView(element) {
    const { left, top, width, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
    const own = element.closest("label, .option, .character") ?? element;
    return [Math.min(height / 2, 12), Math.min(height - 1, 40)].some((down) => {
      const found = document.elementFromPoint(left + width / 2, top + down);
      return !!found && (own.contains(found) || found.contains(own));
    });
  }

  /** Rows of one list have the same path, and the first and the last stand for them all. */
  function byKey() {
    const paths = new Map();
    for (const control of all(controls).filter((one) => !one.matches("a") && !one.closest(".toasts"))) {
      let path = `${control.type} ${control.ariaDisabled === "true"}`;
      for (let part = control; part !== document.body; part = part.parentElement)
        path += ` ${part.localName}.${part.classList[0] ?? ""}`;
      if (!paths.has(path)) paths.set(path, []);
      paths.get(path).push(control);
    }
    return new Map(
      [...paths].flatMap(([path, alike]) => {
        const isList =
          !path.includes("menu-items") && alike.length > (/li\.|tr\.|\.option/.test(path) ? 4 : 7);
        const some = isList ? [alike[0], alike.at(-1)] : alike;
        return some.map((control) => [`${nameOf(control)}\n${path}`, control]);
      }),
    );
  }

  const messages = () =>
    all("[role=alert], [role=status], .toast, .notice").filter(
      (one) => one.offsetHeight > 1 && one.innerText.trim(),
    );
  let before = new Map();
  let used;

  function use(control, text) {
    control.scrollIntoView({ block: "center", inline: "center" });
    control.focus({ preventScroll: true });
    used = control;
    before = new Map(messages().map((message) => [message, message.innerText]));
    if (text === undefined) return control.click();
    control.value = text;
    for (const name of ["input", "change"]) control.dispatchEvent(new Event(name, { bubbles: true }));
    return Promise.resolve().then(() => control.blur());
  }

  window.print = () => (window.tour.printed = true);
  window.tour = {
    printed: false,
    frames: () =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
    /** A long list draws as many rows as the window holds, so its first row stands for the rest. */
    offered: () =>
      all(controls)
        .filter((control) => !control.closest(":is(.rule-rows, ul:has(> .list-gap)) > li + li"))
        .map(nameOf),

    /** The controls that can be scrolled to and pressed. */
    withinReach: () =>
      all(controls)
        .filter((control) => {
          const before = scrollX;
          control.scrollIntoView({ block: "center", inline: "nearest" });
          return scrollX === before && isInView(control);
        })
        .map(nameOf),

    /** Opens a drawer or a fold, and gives what is then within reach. */
    async behind(name) {
      const opener = all("button").find((control) => nameOf(control) === name);
      const around = scope();
      opener?.click();
      await this.frames();
      const found = this.withinReach();
      if (scope() === around) opener?.click();
      else this.closeDialog();
      await this.frames();
      return found;
    },

    closeDialog: () => scope().querySelector(".dialog-head button")?.click(),

    /** Presses a control, or types into it. Gives false where it is not there. */
    async act(key, text) {
      const control = byKey().get(key);
      if (control) await use(control, text);
      return !!control;
    },

    /** Takes back the last action, where the page offers that. */
    undo() {
      const offers = [...document.querySelectorAll(".toast button"), ...document.querySelectorAll("button")];
      const undo = offers.find((control) => nameOf(control) === "Undo" && control.ariaDisabled !== "true");
      if (scope() === document.body) undo?.click();
    },

    look: () => ({
      address: location.hash || "#/",
      dialog: scope() === document.body ? undefined : scope().querySelector("h2").textContent,
      tab: all("[role=tab][aria-selected=true]")[0]?.textContent,
      links: all("a[href^='#/']").map(nameOf),
      controls: [...byKey()]
        .filter(([, control]) => !control.matches("select, [readonly], :disabled, .dialog-head button"))
        .map(([key, control]) => ({
          key,
          name: nameOf(control),
          text: control.matches("textarea, input:not([type=checkbox], [type=radio])")
            ? control.value
            : undefined,
        })),
    }),

    /** What the last action said, and what of that cannot be seen without scrolling. */
    outcome() {
      const said = messages().filter((message) => before.get(message) !== message.innerText);
      const isNews = (message) => !before.has(message) || message.matches("[role=alert]");
      // What a tab shows is a screen of its own, and no answer.
      const news = used?.role === "tab" ? [] : said.filter(isNews);
      // One message in view will do where the page repeats it elsewhere, but each error must be seen.
      const missed = news.filter(
        (one) => !isInView(one) && (one.matches("[role=alert]") || !said.some(isInView)),
      );
      return { said: said.map((one) => one.innerText), missed: missed.map((one) => brief(one.textContent)) };
    },
  };
}
