/// <reference types="vitest/config" />
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

/** A typeface's licence must travel with it, and Vite collects only those of scripts. */
const fontLicences: Plugin = {
  name: "font-licences",
  async generateBundle() {
    for (const font of ["nunito", "fraunces"]) {
      const source = await this.fs.readFile(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licenses-${font}.txt`, source });
    }
  },
};

export default defineConfig({
  // Relative, so that a proxy can serve the page under any path.
  base: "./",
  plugins: [fontLicences],
  resolve: { alias: { "@shell": fileURLToPath(new URL("src/shell/index.ts", import.meta.url)) } },
  build: {
    outDir: "../src/gamenight/server/static",
    emptyOutDir: true,
    // Stated, so that a newer Vite does not drop older phones. Firefox 121 is the first with :has().
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    // The content security policy allows files, not data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Says which files each part needs, for the test of the client's size.
    manifest: "chunks.json",
    license: { fileName: "licenses.txt" },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8420", ws: true } } },
  test: {
    isolate: false,
    setupFiles: ["vitest.setup.ts"],
    include: ["src/**/*.test.{ts,tsx}"],
    restoreMocks: true,
    unstubGlobals: true,
  },
});
