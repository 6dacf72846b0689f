// Times a key press, up to the painted frame that shows the engine's answer to it.
const slowdown = 4;
const warmUps = 4;
const presses = 12;
const pause = 200;

export const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Gives the page's DevTools session. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return devtools;
}

/** Runs in the page. A message posted from an animation frame arrives once that frame is painted. */
function awaitAnswer(selector) {
  const shown = () => document.querySelector(selector).textContent;
  const before = shown();
  window.delay = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} did not change`)), 5000);
    const onKeyDown = ({ timeStamp }) => {
      const frame = () => {
        if (shown() === before) return requestAnimationFrame(frame);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      };
      requestAnimationFrame(frame);
    };
    addEventListener("keydown", onKeyDown, { capture: true, once: true });
  });
}

/** Presses the keys in turn, and gives the median of each thing that `measure` gives for a press. */
async function medians(page, answer, keys, measure) {
  const results = [];
  for (let count = 0; count < warmUps + presses; count++) {
    await page.evaluate(awaitAnswer, answer);
    const result = await measure(async () => {
      await page.keyboard.press(keys[count % keys.length]);
      const delay = await page.evaluate(() => window.delay);
      await page.waitForTimeout(pause);
      return delay;
    });
    if (count >= warmUps) results.push(result);
  }
  return Object.fromEntries(
    Object.keys(results[0]).map((key) => [key, median(results.map((one) => one[key]))]),
  );
}

/**
 * `answer` selects the text that a press changes. Gives the slowed `delay` in ms, and from a second, unslowed round
 * the `layouts`, `styles` and ms of `work` of a press, which include what follows the paint, but not the sheet.
 */
export async function timeKeys(page, control, answer, keys = ["ArrowDown", "ArrowUp"]) {
  await control.focus();
  const devtools = await slowDown(page);
  const timed = await medians(page, answer, keys, async (press) => ({ delay: await press() }));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const totals = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const counted = await medians(page, answer, keys, async (press) => {
    const [before, , after] = [await totals(), await press(), await totals()];
    const rise = (name) => after[name] - before[name];
    return {
      layouts: rise("LayoutCount"),
      styles: rise("RecalcStyleCount"),
      work: 1000 * rise("TaskDuration"),
    };
  });
  await devtools.detach();
  return { ...timed, ...counted };
}
