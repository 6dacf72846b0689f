/** "1 point", "2 points". */
export const count = (amount: number, one: string, many = `${one}s`) =>
  `${amount} ${amount === 1 ? one : many}`;

/** With a true minus sign. */
export const figure = (amount: number) => String(amount).replace("-", "−");

export const signed = (amount: number) => (amount > 0 ? `+${amount}` : figure(amount));

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const nameOr = (name: string) => name.trim() || "Unnamed character";

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word of a search is in the text, in any letter case and without accents. */
export function matches(search: string, text: string): boolean {
  const haystack = folded(text);
  return folded(search)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

/** As 2030-01-31, which is how Sweden writes dates. Unlike toISOString, this is the user's own day. */
export const today = () => new Date().toLocaleDateString("sv");
