import { basename, join } from "node:path";
import { build } from "esbuild";
import { ShaderChunk } from "three";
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

/**
 * These are the parts of Three.js's shaders that the scene, the bloom and the renderer start from. The scene lights
 * itself with shaders of its own, so a lit material of Three.js needs its two shaders added here.
 */
const USED_SHADERS = [
  "meshbasic_vert",
  "meshbasic_frag",
  "packing",
  "colorspace_pars_fragment",
  "tonemapping_pars_fragment",
];

/** Leaves the other shaders out of the page. A bundler cannot, because Three.js looks them up by name. */
const usedShadersOnly = {
  name: "used-shaders-only",
  transform(code, id) {
    if (!id.endsWith("/three.module.js")) return null;
    const used = new Set(USED_SHADERS);
    for (const name of used)
      for (const [, included] of ShaderChunk[name].matchAll(/#include <(\w+)>/g)) used.add(included);
    const table = /^const ShaderChunk = \{[^}]+\};$/m;
    if (!table.test(code)) this.error("Three.js has changed its table of shaders.");
    return code.replace(table, () => `const ShaderChunk = ${JSON.stringify(ShaderChunk, [...used])};`);
  },
};

/**
 * Asks Chromium to compile the first screen's scripts in the background while they load. Otherwise it compiles each
 * function at its first call, which is half the work of showing a match. The comment counts only on the first line.
 */
const compiledOnLoad = {
  name: "compiled-on-load",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const scripts = Object.values(bundle)
        .filter(({ facadeModuleId }) => facadeModuleId?.endsWith("/index.html"))
        .flatMap(({ fileName, imports }) => [fileName, ...imports]);
      for (const name of scripts) bundle[name].code = `//# allFunctionsCalledOnLoad\n${bundle[name].code}`;
    },
  },
};

export default defineConfig({
  root: import.meta.dirname,
  // A static site may lie in any folder of its host. Only the operator's page is served away from its files.
  base: "./",
  experimental: {
    renderBuiltUrl: (file, { hostId }) => (hostId === "moderation.html" ? `/${file}` : undefined),
  },
  plugins: [standalone, usedShadersOnly, compiledOnLoad],
  // The library's main build needs Node's Buffer.
  resolve: { alias: { "csv-stringify/sync": "csv-stringify/browser/esm/sync" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { input, checks: { bundlerTimings: false } },
  },
});
