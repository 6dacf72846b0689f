// The way between the tabs and the real server. A request moves only when the evening moves it, so that a seed
// gives the same order of events each time, and nothing waits for a clock.
import { Agent, request as httpRequest } from "node:http";
import { setImmediate as pause } from "node:timers/promises";

const agent = new Agent({ keepAlive: true });
export const hangUp = () => agent.destroy();

/** Gives as much of a fetch Response as the app reads. */
export const exchange = (url, { method, headers, body }) =>
  new Promise((resolve, reject) => {
    const sized = { ...headers, "Content-Length": Buffer.byteLength(body ?? "") };
    const request = httpRequest(url, { method, headers: sized, agent }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (more) => (text += more));
      response.on("error", reject).on("end", () => {
        const { statusCode: status } = response;
        if (status >= 500) reject(new Error(`${method} ${url}: ${text}`));
        resolve({
          status,
          ok: status < 300,
          headers: { get: () => response.headers.etag },
          json: () => JSON.parse(text),
        });
      });
    });
    request.on("error", reject).end(body);
  });

/** What can become of a request. */
const fates = { arrives: 74, lost: 4, answerLost: 10, slow: 4, slowAnswer: 5, late: 3 };

export class Network {
  /** True between taking seats and winding up. */
  isFlaky = false;
  #fresh = [];
  /** What is held up, each as the function that lets it go on. */
  #held = [];

  constructor(site, chance, log) {
    Object.assign(this, { site, chance, log });
  }

  /** The `fetch` of a tab. */
  fetchOf = (tab) => (path, options) =>
    new Promise((resolve, reject) => this.#fresh.push({ tab, path, options, resolve, reject }));

  /** Carries requests until every tab is at rest, or waits for one that is held up. */
  async flow() {
    for (await pause(); this.#fresh.length > 0; await pause()) await this.#carry(this.#fresh.shift());
  }

  get isHolding() {
    return this.#held.length > 0;
  }

  async releaseOne() {
    await this.#held.splice(this.chance.below(this.#held.length || 1), 1)[0]?.();
    await this.flow();
  }

  async #carry({ tab, path, options, resolve, reject }) {
    const fate =
      tab.device.isOffline || tab.isClosed ? "lost" : this.isFlaky ? this.chance.weighted(fates) : "arrives";
    const send = async () => {
      const response = await exchange(`${this.site.url}api/v1/${path}`, options);
      this.log(`  ${tab.name}: ${options.method} ${path} ${response.status} (${fate})`);
      return response;
    };
    // The app asks a silent server once more, and that is lost too as often as not.
    const fail = () => {
      tab.device.isOffline = this.isFlaky && this.chance.percent(60);
      reject(new Error("No answer."));
    };
    if (fate === "arrives") resolve(await send());
    if (fate === "slow") this.#held.push(async () => resolve(await send()));
    if (fate === "slowAnswer") this.#held.push(resolve.bind(null, await send()));
    if (fate === "answerLost") await send();
    // It gets to the server after its sender has given up.
    if (fate === "late") this.#held.push(send);
    if (["lost", "answerLost", "late"].includes(fate)) fail();
  }
}
