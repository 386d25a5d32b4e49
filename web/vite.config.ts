import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that a proxy can serve the page under any path.
  base: "./",
  resolve: { alias: { "@shell": fileURLToPath(new URL("src/shell/index.ts", import.meta.url)) } },
  build: {
    outDir: "../src/gamenight/server/static",
    emptyOutDir: true,
    // The content security policy allows files, not data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8420", ws: true } } },
});
