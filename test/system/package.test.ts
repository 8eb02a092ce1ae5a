import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { runCli, serveInProcess } from "../support/processes.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd })).stdout;

const AUTHORS_BOT = `
import type { Brain } from "zmeika";
import { GameServer } from "zmeika/client";
import { createMatch, STANDARD_OFFER, step } from "zmeika/rules";

const brain: Brain = ({ snakes }) => snakes[0]?.heading ?? "up";
// @ts-expect-error The types are real.
const wrong: Brain = () => "north";
console.log(step(createMatch(STANDARD_OFFER.defaults)).match.tick, new GameServer("host:1").origin, typeof brain, typeof wrong);
`;

describe("the package, installed from its tarball in an empty folder", () => {
  let folder = "";
  let home = "";
  let command = "";

  before(async () => {
    folder = await mkdtemp(join(tmpdir(), "zmeika-"));
    home = join(folder, "home");
    command = join(home, "node_modules/.bin/zmeika");
    await run(ROOT, "npm", "pack", "--pack-destination", folder);
    const [tarball] = await readdir(folder);
    await mkdir(home);
    await writeFile(join(home, "package.json"), '{ "type": "module" }');
    await run(home, "npm", "install", "--prefer-offline", "--no-audit", join(folder, tarball));
  });
  after(() => rm(folder, { recursive: true }));

  it("serves the page, and bots play a match on it", async () => {
    const server = await serveInProcess(["--duration", "10"], {}, command);
    try {
      assert.match(await (await fetch(server.origin)).text(), /<title>Zmeika/);
      const bots = [1, 2].map(() => runCli(["bot", "--server", server.origin], {}, command));
      assert.deepEqual(await Promise.all(bots.map(({ exited }) => exited)), [0, 0]);
      assert.match(bots[0].output(), /on points/);
    } finally {
      await server.stop();
    }
  });

  it("has a version, and examples in every command's help", async () => {
    assert.match(await run(home, "npx", "--no", "--", "zmeika", "--version"), /^\d+\.\d+\.\d+\n$/);
    for (const name of ["serve", "bot", "arena", "play", "host", "map", "replay"]) {
      assert.match(await run(home, command, name, "--help"), new RegExp(`Examples:\\n  zmeika ${name}`));
    }
  });

  it("exports the rules, the client layer and the brain types", async () => {
    await writeFile(join(home, "bot.ts"), AUTHORS_BOT);
    await run(
      home,
      join(ROOT, "node_modules/.bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--skipLibCheck",
      "bot.ts",
    );
    assert.equal(await run(home, process.execPath, "bot.js"), "1 http://host:1 function function\n");
  });
});
