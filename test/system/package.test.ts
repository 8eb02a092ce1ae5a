import assert from "node:assert/strict";
import { exec, execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { GameServer } from "@zmeika/client";
import { runCli, spawnServer, until } from "@zmeika/testkit";
import pRetry from "p-retry";
import { commented, STARTER } from "../../apps/web/src/features/lessons/first-code.ts";
import { ru } from "../../apps/web/src/text/lessons/ru.ts";
import { mockBattlesnake } from "../support/battlesnake-mock.ts";
import { useTerminals } from "./terminal.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd })).stdout;

const INSTALL_MS = 60_000;
const INSTALL_ATTEMPTS = 3;

/** Now and then npm stalls for good while it reads the list of packages. Only such an attempt is repeated. */
async function install(tarball: string, home: string): Promise<void> {
  const attempt = async () => {
    await rm(home, { recursive: true, force: true });
    await mkdir(home);
    const args = ["install", "--prefix", ".", "--prefer-offline", "--no-audit", tarball];
    await promisify(execFile)("npm", args, { cwd: home, timeout: INSTALL_MS, killSignal: "SIGKILL" });
  };
  await pRetry(attempt, {
    retries: INSTALL_ATTEMPTS - 1,
    shouldRetry: (error) => "killed" in error && error.killed === true,
  });
}

const AUTHORS_BOT = `
import type { Brain } from "zmeika";
import { GameServer } from "zmeika/client";
import { createMatch, STANDARD_OFFER, step } from "zmeika/rules";

const brain: Brain = ({ snakes }) => snakes[0]?.heading ?? "up";
// @ts-expect-error The types are real.
const wrong: Brain = () => "north";
console.log(step(createMatch(STANDARD_OFFER.defaults)).match.tick, new GameServer("host:1").origin, typeof brain, typeof wrong);
`;

const SAME_TYPES = `
import type { View } from "zmeika";
import type { View as Starters } from "./typescript/view.js";
export const both = [(view: View): Starters => view, (view: Starters): View => view];
`;

describe("the package, installed from its tarball in an empty folder", () => {
  let folder = "";
  let home = "";
  let command = "";

  before(async function () {
    this.timeout((INSTALL_ATTEMPTS + 1) * INSTALL_MS);
    folder = await mkdtemp(join(tmpdir(), "zmeika-"));
    home = join(folder, "home");
    command = join(home, "node_modules/.bin/zmeika");
    await run(ROOT, "npm", "pack", "--pack-destination", folder);
    const [tarball] = await readdir(folder);
    await install(join(folder, tarball), home);
  });
  after(() => rm(folder, { recursive: true }));

  it("serves the page, and bots play a match on it", async () => {
    const server = await spawnServer(
      ["--duration", "10", "--database", join(home, "zmeika.sqlite")],
      {},
      command,
    );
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
    for (const name of [
      "serve",
      "bot",
      "arena",
      "play",
      "host",
      "map",
      "replay",
      "review",
      "new",
      "tournament",
      "view",
      "ask",
      "database",
    ]) {
      assert.match(await run(home, command, name, "--help"), new RegExp(`Examples:\\n  zmeika ${name}`));
    }
  });

  it("has docs in which every link leads somewhere", async () => {
    const root = join(home, "node_modules/zmeika");
    const pages = [
      "README.md",
      "README.ru.md",
      "CHANGELOG.md",
      ...(await readdir(join(ROOT, "docs"), { recursive: true }))
        .filter((name) => name.endsWith(".md"))
        .map((name) => `docs/${name}`),
    ];
    const anchorsIn = (text: string) =>
      [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const dead = pages.flatMap((page) =>
      [...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:)([^#)]*)#?([^)]*)\)/g)].flatMap(
        ([link, path, anchor]) => {
          const target = path ? join(root, dirname(page), path) : join(root, page);
          return existsSync(target) && (!anchor || anchorsIn(readFileSync(target, "utf8")).includes(anchor))
            ? []
            : `${page}: ${link}`;
        },
      ),
    );
    assert.deepEqual(dead, []);
  });

  describe("runs the commands of its docs", () => {
    const open = useTerminals();
    let server: Awaited<ReturnType<typeof spawnServer>>;
    let battlesnake: Awaited<ReturnType<typeof mockBattlesnake>>;
    before(
      async () =>
        ([server, battlesnake] = await Promise.all([spawnServer([], {}, command), mockBattlesnake()])),
    );
    after(() => Promise.all([server.stop(), battlesnake.stop()]));
    const blocksOf = (page: string, language: string) =>
      [
        ...readFileSync(join(home, "node_modules/zmeika/docs", page), "utf8").matchAll(
          new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"),
        ),
      ].map(([, code]) => code);

    /** As it is written, but for the addresses, and with few and short games. One that would stay is left once it is under way. */
    async function runLine(line: string) {
      const [, name, rest] = /^npx zmeika (\w+) (.*)/.exec(
        line.replace("http://127.0.0.1:8000", battlesnake.url),
      );
      if (name === "replay")
        return open(["replay", ...rest.split(" ").with(0, join(home, rest.split(" ")[0]))], {
          command: [command],
        }).shows("Answer: ");
      if (name !== "bot") {
        const few = rest.includes("--game") ? "" : "--games 2";
        const short = name === "arena" || name === "tournament" ? `--duration 10 --timeout 9000 ${few}` : "";
        const { stderr } = await promisify(exec)(`npx --no -- zmeika ${name} ${rest} ${short}`, {
          cwd: home,
        });
        return assert.doesNotMatch(stderr, /went straight on|forfeits/, line);
      }
      const host = await new GameServer(server.origin).create("match", { private: true });
      const bot = runCli(
        ["bot", ...rest.replace("ID", host.id).split(" "), "--server", server.origin],
        {},
        command,
        home,
      );
      await until(() => bot.output().includes("Joined game") || bot.child.exitCode !== null);
      assert.equal(await bot.stop(), 0, bot.output());
      await host.leave();
    }

    for (const page of ["bots.md", "arena.md", "contests.md", "battlesnake.md"]) {
      it(`in ${page}`, async () => {
        const lines = blocksOf(page, "sh").flatMap((block) => block.trim().split("\n"));
        assert.ok(lines.length > 1);
        for (const line of lines) await runLine(line);
      });
    }

    it("in guide.md, with a starter of the workshop", async () => {
      await writeFile(
        join(home, "bot.py"),
        commented(STARTER.python, (name) => ru.comments[name]),
      );
      for (const line of blocksOf("guide.md", "sh")[0].trim().split("\n")) await runLine(line);
    });

    it("in library.md", async () => {
      const programs = blocksOf("library.md", "js").map((code) =>
        code.replace("127.0.0.1:2567", server.origin),
      );
      assert.equal(programs.length, 2);
      for (const code of programs)
        assert.match(await run(home, process.execPath, "--input-type=module", "-e", code), /^Score: \d+\n$/);
    });
  });

  it("writes starters whose types are the package's, and a program in C plays without flushing", async () => {
    for (const language of ["javascript", "typescript"])
      await run(home, command, "new", language, "--language", language);
    await writeFile(join(home, "same.mts"), SAME_TYPES);
    const flags = ["--strict", "--noEmit", "--allowJs", "--module", "nodenext", "--skipLibCheck"];
    await run(
      home,
      join(ROOT, "node_modules/.bin/tsc"),
      ...flags,
      "same.mts",
      "javascript/bot.mjs",
      "typescript/bot.ts",
    );

    await writeFile(
      join(home, "up.c"),
      '#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) if (c == 10) puts("up"); }',
    );
    await run(home, "cc", "-static", "up.c", "-o", "up");
    await writeFile(join(home, "up.rb"), 'puts "up" while gets');
    assert.match(
      await run(home, command, "arena", "./up", "exec:ruby up.rb", "--games", "1", "--timeout", "9000"),
      /faults +0 +0\n/,
    );
  });

  it("exports the rules, the client layer and the brain types", async () => {
    await writeFile(join(home, "bot.mts"), AUTHORS_BOT);
    await run(
      home,
      join(ROOT, "node_modules/.bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--skipLibCheck",
      "bot.mts",
    );
    assert.equal(await run(home, process.execPath, "bot.mjs"), "1 http://host:1 function function\n");
  });
});
