/** `muster serve` marks the page that it sends. On a static host there is no mark, and so no tables. */
export const apiBase = document.querySelector<HTMLMetaElement>('meta[name="muster-server"]')?.content;
