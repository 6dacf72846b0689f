import type { Feature } from "../extensions";
import { lazyPage } from "../ui/lazy";

export const help: Feature = {
  pages: [{ id: "help", Page: lazyPage(async () => (await import("./help-page")).HelpPage) }],
};
