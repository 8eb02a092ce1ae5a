// Installs and builds whatever is missing or out of date. It runs before anything is installed,
// so it imports only Node's own modules at the top.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withLock } from "./lock.js";

const root = dirname(import.meta.dirname);
/** The test kit is not part of the build. */
const sourcesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name !== "testkit")
    .map((name) => `${folder}/${name}/src`)
    .filter((path) => existsSync(join(root, path)));

const STEPS = [
  {
    stamp: "node_modules/.zmeika-installed",
    inputs: ["package-lock.json"],
    run() {
      console.error("Installing dependencies…");
      // Install scripts are skipped, because `prepare` would run this file again. No dependency needs its install
      // script.
      execSync("npm install --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
        cwd: root,
        stdio: ["ignore", 2, 2],
      });
    },
  },
  {
    stamp: "dist/.built",
    inputs: [
      "package.json",
      "package-lock.json",
      "scripts/build.js",
      ...sourcesIn("packages"),
      ...sourcesIn("apps").filter((folder) => folder !== "apps/web/src"),
    ],
    run: async () => (await import("./build.js")).buildCommand(),
  },
  {
    stamp: "dist/web/.built",
    inputs: [
      "package-lock.json",
      "apps/web/PYODIDE.txt",
      "apps/web/contest.html",
      "apps/web/index.html",
      "apps/web/public",
      "apps/web/service-worker",
      "apps/web/vite.config.js",
      "apps/web/src",
      "docs/guide.md",
      "docs/teaching.md",
      "docs/ru",
      ...sourcesIn("packages"),
    ],
    async run() {
      console.error("Building the page…");
      const { buildContestSite, buildPage } = await import("./build.js");
      await buildPage();
      await buildContestSite();
    },
  },
];

// Only a packed copy needs the type declarations, and they are the slowest step. `npx` also runs `prepare`, so it
// is excluded.
if (process.argv.includes("--types") && process.env.npm_command !== "exec") {
  STEPS.push({
    stamp: "dist/types/.built",
    inputs: sourcesIn("packages"),
    run: async () => (await import("./build-types.js")).buildTypes(),
  });
}

function fingerprint(inputs) {
  const hash = createHash("sha1");
  const add = (path) => {
    if (statSync(path).isFile()) hash.update(path.slice(root.length)).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const input of inputs) add(join(root, input));
  return hash.digest("hex");
}

function isCurrent({ stamp, inputs }) {
  const path = join(root, stamp);
  return existsSync(path) && readFileSync(path, "utf8") === fingerprint(inputs);
}

if (!STEPS.every(isCurrent)) {
  // Several commands may start at once in a fresh clone. The later ones find that the work is done.
  await withLock(join(root, ".setup.lock"), async () => {
    for (const step of STEPS) {
      if (isCurrent(step)) continue;
      const before = fingerprint(step.inputs);
      await step.run();
      mkdirSync(dirname(join(root, step.stamp)), { recursive: true });
      writeFileSync(join(root, step.stamp), before);
    }
  });
}
