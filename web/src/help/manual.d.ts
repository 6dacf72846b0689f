/** Made from docs by web/manual.js. */
declare module "virtual:manual" {
  /** By the name of the page's file. The contents have the empty name. */
  export const pages: Map<string, { title: string; html: string }>;
}
