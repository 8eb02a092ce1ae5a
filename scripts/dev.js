// Restarts the server whenever its bundle is rebuilt, and lets Vite reload the page's modules in place.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { context } from "esbuild";
import { createServer } from "vite";
import { commandBuild } from "./build.js";

const root = dirname(import.meta.dirname);
let server;
process.on("exit", () => server?.kill("SIGINT"));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

/** Resolves with the server's address, or with nothing if it stops first. */
async function restart(flags) {
  if (server?.kill("SIGINT")) await once(server, "exit");
  const args = ["dist/main.js", "serve", ...process.argv.slice(2), ...flags];
  server = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  return new Promise((resolve) => {
    server.on("exit", () => resolve());
    createInterface(server.stdout).on("line", (line) => {
      console.log(`[server] ${line}`);
      resolve(/http:\S+/.exec(line)?.[0]);
    });
  });
}

const target = await restart([]);
if (!target) process.exit(1);

let builds = 0;
async function onBuilt({ errors }) {
  if (builds++ > 0 && errors.length === 0) await restart(["--port", new URL(target).port]);
}
const plugins = [{ name: "restart", setup: (build) => build.onEnd(onBuilt) }];
await (await context({ ...commandBuild, plugins })).watch();

const proxy = { "^/(matchmake|api)/": { target }, "^/[\\w-]+/[\\w-]+\\?sessionId=": { target, ws: true } };
const page = await createServer({
  configFile: join(root, "apps/web/vite.config.js"),
  server: { host: "127.0.0.1", proxy },
});
await page.listen();
console.log(`The page with hot reload is at ${page.resolvedUrls.local[0]}`);
