import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const root = dirname(import.meta.dirname);
const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Bundles the workspaces into `dist`. Third-party packages are not bundled. */
export const commandBuild = {
  absWorkingDir: root,
  entryPoints: {
    main: "apps/cli/src/main.ts",
    brains: "packages/brains/src/index.ts",
    client: "packages/client/src/index.ts",
    rules: "packages/rules/src/index.ts",
    "server-bots": "apps/server/src/platform/bots/worker.ts",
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
  external: Object.keys(dependencies),
  logLevel: "warning",
};

export async function buildCommand() {
  const { build } = await import("esbuild");
  const { outputs } = (await build({ ...commandBuild, metafile: true })).metafile;
  // A chunk's name contains a hash of its content, so old chunks would pile up and be packed.
  for (const name of readdirSync(join(root, "dist"))) {
    if (name.endsWith(".js") && !(`dist/${name}` in outputs)) rmSync(join(root, "dist", name));
  }
}

export async function buildPage() {
  const { build } = await import("vite");
  await build({ configFile: join(root, "apps/web/vite.config.js"), logLevel: "warn" });
  const assets = join(root, "dist/web/assets");
  for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
    writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name)), { level: 9 }));
  }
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
