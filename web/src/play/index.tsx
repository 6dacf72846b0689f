import type { Feature } from "../extensions";
import { lazyPage, lazyPart } from "../ui/lazy";

export const Fighter = lazyPart(async () => (await import("./fighter")).Fighter);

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
