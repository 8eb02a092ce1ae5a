import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { gzipSync } from "node:zlib";

const root = dirname(import.meta.dirname);
const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/**
 * Loading the small files of these packages one by one would double a server's start. Packages that answer the
 * network stay out, so that a user can update them.
 */
const BUNDLED = [
  "@colyseus/sdk",
  "@noble/hashes",
  "async-mutex",
  "commander",
  "csv-stringify",
  "env-paths",
  "kysely",
  "lru-cache",
  "nanoevents",
  "openskill",
  "p-retry",
  "p-timeout",
  "pino-pretty",
  "pure-rand",
  "rate-limiter-flexible",
  "string-width",
  "zod",
];

/** Each of these starts a thread or a process. With shared chunks, it would load much that only the others need. */
const BUILT_ALONE = ["server-bots", "server-courses", "server-store", "game-worker", "module-host"];

/** Only the page's workers hold the code of these packages, so the page's own chunks do not name them. */
const IN_WORKERS = ["node_modules/quickjs-emscripten-core", "node_modules/@jitl/quickjs-ffi-types"];

/** Bundles the workspaces and a few third-party packages into `dist`. */
export const commandBuild = {
  absWorkingDir: root,
  entryPoints: {
    main: "apps/cli/src/main.ts",
    "server-bots": "apps/server/src/platform/bots/worker.ts",
    "server-courses": "apps/server/src/features/daily/worker.ts",
    "server-store": "apps/server/src/store-thread.ts",
    "game-worker": "apps/bot/src/offline/game-worker.ts",
    "module-host": "apps/bot/src/drivers/module/module-host.ts",
    "bundle-typescript": "apps/bot/src/compilers/bundle-typescript.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // Some bundled packages are CommonJS, and require Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  logLevel: "warning",
};

/** The package's exports may go into a user's page, so they take nothing of Node's and leave the SDK to its bundler. */
const libraryBuild = {
  ...commandBuild,
  entryPoints: ["brains", "client", "rules"].map((out) => ({ in: `packages/${out}/src/index.ts`, out })),
  external: [...commandBuild.external, "@colyseus/sdk"],
  banner: {},
};

/** A package's licence must go with each copy of its code. Many packages share one text. */
function licencesOf(files) {
  const folders = files.flatMap(
    (file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/")) ?? [],
  );
  const owners = new Map();
  for (const folder of new Set(folders))
    for (const name of readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file))) {
      const text = readFileSync(join(root, folder, name), "utf8");
      owners.set(text, `${owners.get(text) ?? ""}${folder}\n`);
    }
  return Array.from(owners, ([text, names]) => `${names}\n${text}`).join("\n\n");
}

export async function buildCommand() {
  const { build } = await import("esbuild");
  const entries = Object.entries(commandBuild.entryPoints).map(([out, file]) => ({ in: file, out }));
  const alone = entries.filter(({ out }) => BUILT_ALONE.includes(out));
  const groups = [entries.filter((entry) => !alone.includes(entry)), ...alone.map((entry) => [entry])];
  const builds = await Promise.all(
    [libraryBuild, ...groups.map((entryPoints) => ({ ...commandBuild, entryPoints }))].map((options) =>
      build({ ...options, metafile: true }),
    ),
  );
  const [inputs, outputs] = ["inputs", "outputs"].map((side) =>
    builds.flatMap(({ metafile }) => Object.keys(metafile[side])),
  );
  writeFileSync(join(root, "dist/LICENSES.txt"), licencesOf(inputs));
  // A chunk's name contains a hash of its content, so old chunks would pile up and be packed.
  for (const name of readdirSync(join(root, "dist"))) {
    if (name.endsWith(".js") && !outputs.includes(`dist/${name}`)) rmSync(join(root, "dist", name));
  }
}

export async function buildPage() {
  const { build } = await import("vite");
  const { output } = await build({ configFile: join(root, "apps/web/vite.config.js"), logLevel: "warn" });
  const bundled = output.flatMap(({ moduleIds = [] }) =>
    moduleIds.filter(isAbsolute).map((id) => relative(root, id)),
  );
  bundled.push(...(await buildServiceWorker()));
  writeFileSync(
    join(root, "dist/web/LICENSES.txt"),
    `${licencesOf([...bundled, ...IN_WORKERS])}\n\n${readFileSync(join(root, "apps/web/PYODIDE.txt"), "utf8")}`,
  );
  const assets = join(root, "dist/web/assets");
  for (const name of readdirSync(assets).filter((file) => /\.(js|css|wasm)$/.test(file))) {
    writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name)), { level: 9 }));
  }
}

/** Writes the script that stores the built page in a browser. Returns the files that went into it. */
async function buildServiceWorker() {
  const { build } = await import("esbuild");
  const web = join(root, "dist/web");
  const files = [
    ...readdirSync(web),
    ...readdirSync(join(web, "assets")).map((name) => `assets/${name}`),
  ].filter((file) => file !== "assets" && !file.includes("moderation"));
  const isPython = (file) => /^assets\/py(odide|thon)/.test(file);
  // An asset's name changes with its content, so it needs no revision and can come from the browser's own cache.
  const revisionOf = (file) =>
    file.startsWith("assets/")
      ? null
      : createHash("sha1")
          .update(readFileSync(join(web, file)))
          .digest("hex");
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["apps/web/service-worker/main.ts"],
    outfile: join(web, "service-worker.js"),
    bundle: true,
    minify: true,
    metafile: true,
    define: {
      PAGE_FILES: JSON.stringify(
        files.filter((file) => !isPython(file)).map((url) => ({ url, revision: revisionOf(url) })),
      ),
      PYTHON_FILES: JSON.stringify(files.filter(isPython)),
    },
  });
  return Object.keys(metafile.inputs);
}

/** Builds a tournament's site as one classic script, because a page that is opened from a file cannot load modules. */
export async function buildContestSite() {
  const { build } = await import("vite");
  const [web, built] = [join(root, "apps/web"), join(root, "dist/contest")];
  await build({
    configFile: false,
    root: web,
    logLevel: "warn",
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: join(built, "site"),
      emptyOutDir: true,
      lib: {
        entry: "src/contest-main.tsx",
        formats: ["iife"],
        name: "contest",
        fileName: () => "contest.js",
        cssFileName: "contest",
      },
    },
  });
  copyFileSync(join(web, "contest.html"), join(built, "index.html"));
}
