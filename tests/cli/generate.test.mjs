import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { muster } from "../support/muster.mjs";

const generated = (kind) => muster(["generate", kind]).stdout;

function run(program, args, input) {
  const { stdout, stderr, error } = spawnSync(program, args, { input, encoding: "utf8" });
  assert.ifError(error);
  assert.equal(stderr, "");
  return stdout;
}

test("the man page is sound roff, and has every command of the help", () => {
  const page = run("groff", ["-man", "-Tascii", "-P-cbou", "-ww"], generated("man"));
  const listing = /Commands:\n((?: .*\n)+)/.exec(muster(["--help"]).stdout)[1];
  const commands = listing.match(/(?<=^ {2})\w+/gm);
  assert.ok(commands.includes("import"));
  for (const command of commands) assert.match(page, new RegExp(`^ {3}muster ${command}\\b`, "m"));
  assert.match(page, /muster export FILE\.\.\. --to FORMAT \[OPTION\.\.\.\]/);
});

/** What each shell offers for the last word of a line. */
const shells = {
  bash: (line) =>
    run(
      "bash",
      ["-s", "--", ...line.split(" ")],
      `${generated("bash")}
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _muster; echo "\${COMPREPLY[@]}"`,
    ),
  zsh: (line) =>
    run(
      "zsh",
      ["-fs", "--", ...line.split(" ")],
      `words=("$@") CURRENT=$# PREFIX=\${@[-1]}
    compadd() { print -r -- \${(M)\${(P)2}:#$PREFIX*} }
    () { ${generated("zsh")} }`,
    ),
  fish: (line) =>
    run("fish", ["--no-config", "-c", `${generated("fish")}\ncomplete --do-complete '${line}'`]),
};

for (const [shell, offers] of Object.entries(shells)) {
  test(`${shell} completes commands, options and their values`, () => {
    const words = (line) => offers(line).split(/\s+/).filter(Boolean).sort();
    assert.deepEqual(words("muster imp"), ["import"]);
    assert.deepEqual(words("muster new "), ["arena", "swords"]);
    assert.deepEqual(words("muster export a.json --exc"), ["--excel"]);
    assert.deepEqual(words("muster export a.json --to "), ["csv", "roll20", "roll20-script", "roll20-vttes"]);
    assert.ok(!words("muster export a.json ").includes("--to"));
  });
}
