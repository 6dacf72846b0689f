/** Where each of several quick presses is meant: a number's + and −, text being selected, and what asks for it. */
const repeatable = ".stepper, [data-repeats], textarea, select, input:not([type=checkbox], [type=radio])";

const doubleTap = { milliseconds: 350, pixels: 24 };

/** Someone who keeps on pressing means it, so a run of presses acts again after this long. */
const runMilliseconds = 600;

/**
 * Makes a double click, a double tap or a held Enter act once. The first press often puts another control under the
 * pointer, such as the next row's Remove, so no control can tell this for itself.
 */
export function actOncePerPress(): void {
  let lastTap: PointerEvent | undefined;
  let taps = 1;
  let actedAt = 0;
  let isRepeat = false;
  const swallow = (event: Event) => {
    if (event.target instanceof Element && event.target.closest(repeatable)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, { capture: true });

  // iOS counts every tap as a first click.
  listen("pointerdown", (tap) => {
    const again =
      !!lastTap &&
      tap.timeStamp - lastTap.timeStamp < doubleTap.milliseconds &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < doubleTap.pixels;
    taps = again ? taps + 1 : 1;
  });
  listen("pointerup", (tap) => (lastTap = tap.pointerType === "touch" ? tap : undefined));
  listen("mousedown", (event) => {
    const nth = Math.max(event.detail, taps);
    isRepeat = nth === 2 || (nth > 2 && event.timeStamp - actedAt < runMilliseconds);
    if (!isRepeat) actedAt = event.timeStamp;
    // It would close the dialog that the first press opened.
    else if (event.target instanceof HTMLDialogElement) swallow(event);
  });
  // A click that a key or a script made has no count.
  listen("click", (event) => {
    if (isRepeat && event.detail > 0) swallow(event);
  });
  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter") swallow(event);
  });
}
