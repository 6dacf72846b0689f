const files = import.meta.glob<string>("../../../examples/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** By the file's name. */
const whoIs: Record<string, string | undefined> = {
  battlemage: "a battlemage, rolled and ready",
  duellist: "a quick blade in light armour",
  knight: "a knight, rolled and ready",
  soldier: "a soldier in armour",
  thief: "a thief, with more skill than steel",
  veteran: "a veteran with a journal of play",
};

/** The characters in the repository's examples folder. */
export const examples = Object.entries(files).map(([path, text]) => ({
  ...(JSON.parse(text) as { game?: string; name?: string }),
  who: whoIs[/(\w+)\.json$/.exec(path)?.[1] ?? ""],
  text,
}));
