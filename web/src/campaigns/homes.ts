import { absolute, isLoopback } from "../lib/router";

/** What to start a link with. On the server's own computer, the page's address means nothing to anyone else. */
export const homesOf = ({ addresses = [] }: { addresses?: string[] }) =>
  isLoopback && addresses.length > 0 ? addresses : [absolute("./")];
