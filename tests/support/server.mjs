// Starts `muster serve` on a free port with a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { program, scratch } from "./muster.mjs";

/**
 * Gives `url`, `port`, `data`, `pid`, `output()` and `stop(signal)`, which resolves to the exit status.
 * It is stopped after the test.
 */
export async function startServer(test, { args = [], data = scratch(test) } = {}) {
  const child = spawn(program, ["serve", "--port", "0", "--data", data, ...args], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await closed)[0];
  };
  test.after(() => stop("SIGKILL"));

  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        const address = /^Muster is at (\S+)\n/m.exec(output);
        if (address) resolve(address[1]);
      });
    }
    closed.then(() => reject(new Error(`The server did not start: ${output}`)), reject);
  });
  return { url, port: Number(new URL(url).port), data, pid: child.pid, output: () => output, stop };
}

/** Runs SQL on the database in a data folder, as another program would. */
export const sql = (data, statement) =>
  execFileSync("sqlite3", [join(data, "muster.db"), statement], { encoding: "utf8" });

/** A bare connection, for what an HTTP client would not send. */
export async function openSocket(server) {
  const socket = connect(server.port, "127.0.0.1");
  await once(socket, "connect");
  let text = "";
  socket.setEncoding("latin1").on("data", (more) => (text += more));
  socket.on("error", () => socket.destroy());
  const closed = new Promise((resolve) => socket.on("close", () => resolve(text)));
  return {
    socket,
    /** Everything that the server sent before it closed the connection. */
    closed,
    async received(wanted) {
      while (!text.includes(wanted) && !socket.closed) await Promise.race([once(socket, "data"), closed]);
      return text;
    },
  };
}

/** The lines of a request up to its body. A header given as null is left out. */
export function head(method, path, headers = {}) {
  const lines = Object.entries({ Host: "127.0.0.1", Connection: "close", ...headers })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n`;
}

/** Sends bytes as they are, and gives the answer's `status` and whole `text`. */
export async function exchange(server, bytes) {
  const { socket, closed } = await openSocket(server);
  socket.write(bytes);
  const text = await closed;
  return { status: Number(text.split(" ")[1]), text };
}
