import { basename, join } from "node:path";
import { build } from "esbuild";
import { defineConfig } from "vite";

const input = ["index.html", "moderation.html"].map((page) => join(import.meta.dirname, page));

/**
 * `import url from "./file.ts?standalone"` gives the address of that file as one classic script. A bot's sandbox can
 * fetch nothing, and Vite's own workers are many modules during development.
 */
const standalone = {
  name: "standalone",
  enforce: "pre",
  async load(id) {
    const [file, query] = id.split("?");
    if (query !== "standalone") return null;
    const { outputFiles, metafile } = await build({
      entryPoints: [file],
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
      external: ["node:*", "ws"],
      define: { "import.meta.url": '"file:///"' },
      logLevel: "error",
    });
    for (const path of Object.keys(metafile.inputs)) this.addWatchFile(join(process.cwd(), path));
    const source = outputFiles[0].text;
    if (this.environment.mode === "dev")
      return `export default URL.createObjectURL(new Blob([${JSON.stringify(source)}]));`;
    const asset = this.emitFile({ type: "asset", name: `${basename(file, ".ts")}.js`, source });
    return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
  },
};

export default defineConfig({
  root: import.meta.dirname,
  plugins: [standalone],
  // The library's main build needs Node's Buffer.
  resolve: { alias: { "csv-stringify/sync": "csv-stringify/browser/esm/sync" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { input },
  },
});
