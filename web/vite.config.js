import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { manual } from "./manual.js";
import { subsetFonts } from "./subset-fonts.js";

export default defineConfig({
  // Relative addresses, so that the built folder works under any path.
  base: "./",
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    // Lists the files for a page that has no service worker to keep them.
    manifest: "assets.json",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  plugins: [
    subsetFonts(),
    manual(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Muster",
        short_name: "Muster",
        description: "A character builder for Song of Swords and The Elder Scrolls: Arena",
        background_color: "#f5efe2",
        theme_color: "#1b2838",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,webp,woff2}"],
        // Accented letters are kept from their first use.
        globIgnores: ["**/*-latin-*"],
        runtimeCaching: [{ urlPattern: /\/assets\/[^/]+$/, handler: "CacheFirst" }],
        // Room for an engine that was built for quick rebuilds, not for size.
        maximumFileSizeToCacheInBytes: 16 << 20,
        // Chat programs and mail add a query to the links that they pass on.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
  ],
});
