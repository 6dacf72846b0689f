/** Where each of several quick presses is meant: a number's + and −, text being selected, and what asks for it. */
const repeatable = ".stepper, [data-repeats], textarea, select, input:not([type=checkbox], [type=radio])";

const doubleTap = { milliseconds: 350, pixels: 24 };

/**
 * Makes a double click, a double tap or a held Enter act once. The first press often puts another control under the
 * pointer, such as the next row's Remove, so no control can tell this for itself.
 */
export function actOncePerPress(): void {
  let lastTap: PointerEvent | undefined;
  let tappedAgain = false;
  const swallow = (event: Event) => {
    if (event.target instanceof Element && event.target.closest(repeatable)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const isRepeat = ({ detail }: MouseEvent) => detail > 1 || (detail === 1 && tappedAgain);
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, { capture: true });

  // iOS counts every tap as a first click.
  listen("pointerdown", (tap) => {
    tappedAgain =
      !!lastTap &&
      tap.timeStamp - lastTap.timeStamp < doubleTap.milliseconds &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < doubleTap.pixels;
  });
  listen("pointerup", (tap) => (lastTap = tap.pointerType === "touch" ? tap : undefined));
  listen("click", (event) => {
    if (isRepeat(event)) swallow(event);
  });
  // The second press would close the dialog that the first one opened.
  listen("mousedown", (event) => {
    if (isRepeat(event) && event.target instanceof HTMLDialogElement) swallow(event);
  });
  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter") swallow(event);
  });
}
