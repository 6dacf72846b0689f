import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath, URL } from "node:url";
import { Marked } from "marked";

const root = fileURLToPath(new URL("..", import.meta.url));
const moduleName = "virtual:manual";

/** The paths of the pages under docs. No two have one name, which is their address in Help. */
export const pageFiles = () =>
  ["guide", "reference", "internals"].flatMap((part) =>
    readdirSync(join(root, "docs", part)).map((name) => join(root, "docs", part, name)),
  );

/** As GitHub makes them, so that one link serves there and in Help. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/** The README's list of the pages, as a page of its own. */
function contents() {
  const [, list] = /^## The manual\n(.*?)^## /ms.exec(readFileSync(join(root, "README.md"), "utf8"));
  return `# Help\n${list.replaceAll(/^#/gm, "")}`;
}

/** The size of a WebP that a browser saved, so that the page keeps room for it while it loads. */
function sizeOf(picture) {
  const bytes = readFileSync(picture);
  return bytes.toString("latin1", 12, 16) === "VP8X"
    ? [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1]
    : [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
}

/** Adds the page's pictures to `pictures`, and writes each one's place there as `@@N@@`. */
function render(markdown, file, pictures) {
  const pages = pageFiles();
  const page = {};
  const renderer = {
    heading({ tokens, text, depth }) {
      page.title ??= text;
      return `<h${depth} id="help-${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      if (href.startsWith("https:")) return `<a href="${href}" target="_blank" rel="noreferrer">${text}</a>`;
      const [path, anchor] = href.split("#");
      const target = path ? resolve(dirname(file), path) : file;
      // The source code is not in the app.
      if (!pages.includes(target)) return text;
      return `<a href="#/help/${basename(target, ".md")}${anchor ? `/${anchor}` : ""}">${text}</a>`;
    },
    image({ href, text }) {
      const picture = resolve(dirname(file), href);
      const [width, height] = sizeOf(picture);
      const alt = text.replaceAll('"', "&quot;");
      return `<img src="@@${pictures.push(picture) - 1}@@" alt="${alt}" width="${width}" height="${height}">`;
    },
  };
  // What scrolls sideways must be in reach of the keyboard.
  page.html = new Marked({ renderer })
    .parse(markdown)
    .replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">')
    .replaceAll(/<th><\/th>/g, "<td></td>");
  return page;
}

/** A Vite plugin that gives the manual as HTML, in the module that src/help/manual.d.ts declares. */
export const manual = () => ({
  name: "manual",
  resolveId: (name) => (name === moduleName ? `\0${moduleName}` : null),
  load(name) {
    if (name !== `\0${moduleName}`) return null;
    const pictures = [];
    const pages = [
      ["", render(contents(), join(root, "README.md"), pictures)],
      ...pageFiles().map((file) => [
        basename(file, ".md"),
        render(readFileSync(file, "utf8"), file, pictures),
      ]),
    ];
    return [
      ...pictures.map((picture, at) => `import picture${at} from ${JSON.stringify(picture)};`),
      `export const pages = new Map(${JSON.stringify(pages).replaceAll(/@@(\d+)@@/g, '" + picture$1 + "')});`,
    ].join("\n");
  },
});
