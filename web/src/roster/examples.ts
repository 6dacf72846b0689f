const files = import.meta.glob<string>("../../../examples/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The characters in the repository's examples folder. */
export const examples = Object.values(files).map((text) => ({
  ...(JSON.parse(text) as { game?: string; name?: string }),
  text,
}));
