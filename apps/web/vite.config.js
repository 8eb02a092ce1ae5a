import { join } from "node:path";
import { defineConfig } from "vite";

const input = ["index.html", "moderation.html"].map((page) => join(import.meta.dirname, page));

export default defineConfig({
  root: import.meta.dirname,
  // The library's main build needs Node's Buffer.
  resolve: { alias: { "csv-stringify/sync": "csv-stringify/browser/esm/sync" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { input },
  },
});
