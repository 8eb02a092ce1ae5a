// This script turns a TypeScript bot into one JavaScript module. Its arguments are the bot's file and the output file.
// Only a bundle lets esbuild see that a re-exported name is a type.
import { dirname, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type BuildFailure, type Plugin } from "esbuild";

const [file = "", outfile = ""] = process.argv.slice(2);
const url = JSON.stringify(pathToFileURL(file).href);

/** A package stays where it is installed, because it may need its own files. */
const packagesInPlace: Plugin = {
  name: "packages",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./#]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === "nested" || kind === "entry-point") return undefined;
      // Zmeika's library is bundled, so that a bot can re-export its types without installing it.
      if (/^zmeika(\/|$)/.test(path))
        return bundler.resolve(path, { kind, resolveDir: import.meta.dirname, pluginData: "nested" });
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: "nested" });
      if (found.external || !/\.[cm]?js$/.test(found.path)) return undefined;
      const place = kind === "require-call" ? found.path : pathToFileURL(found.path).href;
      return { path: place, external: true };
    });
  },
};

try {
  await build({
    entryPoints: [file],
    loader: { [extname(file)]: "ts" },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: `node${process.versions.node}`,
    conditions: [],
    sourcemap: "inline",
    sourcesContent: false,
    logLevel: "silent",
    // A project's settings could keep the imports of types.
    tsconfigRaw: {},
    plugins: [packagesInPlace],
    // A helper file in CommonJS needs `require`.
    banner: { js: `const require = (await import("node:module")).createRequire(${url});` },
    define: {
      "import.meta.url": url,
      "import.meta.filename": JSON.stringify(file),
      "import.meta.dirname": JSON.stringify(dirname(file)),
    },
  });
} catch (error) {
  for (const { text, location } of (error as Partial<BuildFailure>).errors ?? [
    { text: String(error), location: null },
  ]) {
    const kind = text.startsWith("Could not") ? "Error" : "SyntaxError";
    console.error(`${kind}: ${text}${location ? ` (${location.file}:${location.line})` : ""}`);
  }
  process.exitCode = 1;
}
