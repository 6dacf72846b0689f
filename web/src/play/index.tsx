import type { Feature } from "../extensions";
import { lazyPage } from "../ui/lazy";

export const play: Feature = {
  screens: [
    {
      id: "play",
      title: "Play",
      game: "swords",
      sections: ["history"],
      Screen: lazyPage(async () => (await import("./screen")).PlayScreen),
    },
  ],
};
