// The server restarts when its source changes, and Vite reloads the page's modules in place.
import { spawn } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

const root = dirname(import.meta.dirname);
const target = `http://127.0.0.1:${process.env.PORT ?? 2567}`;

const tsx = fileURLToPath(import.meta.resolve("tsx/cli"));
const serve = [
  tsx,
  "watch",
  "--clear-screen=false",
  "apps/cli/src/main.ts",
  "serve",
  ...process.argv.slice(2),
];
const server = spawn(process.execPath, serve, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
server.on("exit", (code) => process.exit(code ?? 0));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill(signal));
// The server's own address is not shown: it has no page here.
server.stdout.resume();

const page = await createServer({
  configFile: join(root, "apps/web/vite.config.js"),
  server: {
    host: "127.0.0.1",
    proxy: { "/matchmake": { target }, "^/[\\w-]+/[\\w-]+\\?sessionId=": { target, ws: true } },
  },
});
await page.listen();
page.printUrls();
