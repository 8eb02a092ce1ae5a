import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, until } from "@zmeika/testkit";
import { arena, SHORT_RUN, zmeika } from "../support/arena.ts";
import { isRunning, python } from "../support/bots.ts";
import { useFolders } from "../support/folders.ts";

describe("a program as a brain", () => {
  const folderWith = useFolders();
  const bot = (source: string) => folderWith({ "bot.py": source });
  const notesOf = async (brain: string, ...flags: string[]) => {
    const replays = folderWith({});
    const run = await arena(brain, "--replays", replays, ...flags);
    return {
      ...run,
      ...JSON.parse(readFileSync(join(replays, "seed-1-game-1.notes.json"), "utf8")).seats[0],
    };
  };

  it("plays as a file, a folder, an executable or a command, without ever flushing", async () => {
    const folder = folderWith({
      "sh/bot": "#!/bin/sh\nwhile read -r _; do echo UP; done\n",
      "it's a.pl": 'print "\\"up\\"\\r\\n" while <STDIN>;',
    });
    chmodSync(join(folder, "sh/bot"), 0o755);
    const brains = [
      "examples/simple.py",
      "exec:python3 examples/simple.py",
      join(folder, "sh"),
      `exec:perl "${folder}/it's a.pl"`,
    ];
    const { stdout, stderr } = await arena(...brains, "--size", "21x21", "--timeout", "9000");
    assert.match(stdout, /simple\.py +python3 simple\.py +sh/);
    assert.match(stdout, /faults +0 +0 +0 +0\n/);
    assert.equal(stderr, "");
  });

  it("loses nothing that a command prints just before it exits", async () => {
    const { details } = await notesOf("exec:read -r _; echo last words; echo up", "--timeout", "9000");
    assert.match(JSON.stringify(details), /last words/);
  });

  it("starts afresh for each game, and repeats a seed though it draws lots", async () => {
    const dice = bot(
      python(
        'calls += 1\nassert calls <= 80\nprint(random.choice(list({"up", "down", "left", "right"})))',
        "import random\ncalls = 0",
      ),
    );
    const run = async (...flags: string[]) =>
      (await arena(dice, "normal", "--games", "3", "--json", "--timeout", "9000", ...flags)).stdout;
    const one = await run("--threads", "1");
    const two = await run("--threads", "2");
    const other = await run("--seed", "2");
    assert.deepEqual([one === two, one === other], [true, false]);
  });

  it("is given a seed, but not one from which the apples follow", async () => {
    const { seed, details } = await notesOf(
      bot(python('print("up")', 'print(os.environ["ZMEIKA_SEED"])')),
      "--timeout",
      "9000",
    );
    assert.match(details[0].printed, /^\d+\n$/);
    assert.notEqual(Number(details[0].printed), seed);
  });

  it("never has a late answer taken for the next, and has its other lines kept as remarks", async () => {
    const late = bot(
      python(`if tick in (3, 6): time.sleep(0.75 if tick == 3 else 60)
if view["wasLate"]: print("sorry", tick)
print("down" if tick in (3, 6) else "right")`),
    );
    const { answers, details } = await notesOf(late, "--timeout", "700");
    assert.match(answers, /^rrr\.rr\.r+$/);
    assert.deepEqual(
      details.flatMap(({ printed }) => printed ?? []),
      ["sorry 4\n", "sorry 7\n"],
    );
  });

  for (const [what, misdeed, report] of [
    [
      "raises an exception",
      "1 / 0",
      /once: it exited with code 1: ZeroDivisionError: division by zero \(bot\.py:5\)/,
    ],
    ["exits", "sys.exit()", /once: it exited, but it must keep running/],
    ["prints rubbish", 'print("north"); continue', /once: its answer was not a direction: "north"/],
    [
      "only remarks",
      'print("no way out"); continue',
      /once: it gave no direction in time; its last line was "no way out"/,
    ],
    [
      "floods its output",
      'any(sys.stdout.write("x" * 999) < 0 for _ in iter(int, 1))',
      /once: it printed too much to its standard output/,
    ],
    [
      "floods its errors",
      'any(sys.stderr.write("x" * 9999) < 0 for _ in iter(int, 1))',
      /once: it answered too late/,
    ],
    [
      "answers twice",
      'sys.stdout.write("up\\nup\\n"); continue',
      /once: it printed a direction without being asked/,
    ],
  ] as const) {
    it(`loses one tick when it ${what}, and its rival none`, async () => {
      const { code, stdout, stderr } = await arena(
        bot(python(`if tick == 5: ${misdeed}\nprint("up")`)),
        "examples/simple.py",
        "--timeout",
        "1000",
      );
      assert.match(stdout, /faults +1 +0\n/);
      assert.match(stderr, report);
      assert.deepEqual([code, stderr.length < 20_000], [0, true]);
    });
  }

  it("gains no time by exiting after each answer", async () => {
    const { answers } = await notesOf(
      bot(python('if 0 < tick < 6: time.sleep(0.4)\nprint("up")\nif tick < 6: break')),
      "--timeout",
      "300",
    );
    assert.match(answers, /^u\.{5}/);
  });

  it("does not import a rival whose file is named as a module of Python's, and is found in an unpacked archive", async () => {
    const folder = folderWith({
      "ann.py": python('print("up")', "import random"),
      "json.py": "1 / 0",
      "random.py": "1 / 0",
      "zip/zip/main.py": python("print(way.UP)", "import way"),
      "zip/zip/way/__init__.py": 'UP = "up"',
    });
    assert.match(
      (await arena(join(folder, "ann.py"), join(folder, "zip"), "--timeout", "9000")).stdout,
      /faults +0 +0\n/,
    );
  });

  it("is, as a module, ended in a blocking call and with its children, and kept off standard output", async () => {
    const folder = folderWith({
      "bot.mjs": `import { execSync } from "node:child_process"; import { writeSync } from "node:fs";
        export default ({ tick }) => { writeSync(1, "noise"); if (tick === 3) execSync("echo $$ > " + import.meta.dirname + "/id; exec sleep 600"); return "up"; };`,
    });
    assert.equal((await arena(folder, "--timeout", "1000", "--json")).json().games, 1);
    await until(() => !isRunning(Number(readFileSync(join(folder, "id"), "utf8"))));
  });

  it("is refused with its error and line if it does not start", async () => {
    for (const [brain, message] of [
      [bot("\nx = (\n"), /Cannot start the brain .*SyntaxError.*\(bot\.py:2\)/],
      [join(folderWith({ "a.py": Buffer.from("\ufeffprint()", "utf16le") }), "a.py"), /saved as UTF-16/],
      [folderWith({ "bot.py": Buffer.from('print("\xe1\xee\xf2")', "latin1") }), /not saved as UTF-8/],
      [folderWith({ bot: "#!/bin/sh\r\necho up\r\n" }), /Windows line endings/],
      ["exec:no-such-command", /exited with code 127: .*no-such-command/],
      [
        join(folderWith({ "bot.c": "" }), "bot.c"),
        /is not Python, JavaScript or TypeScript, and cannot be run/,
      ],
    ] as const) {
      const { code, stderr } = await arena(brain);
      assert.match(stderr, message);
      assert.deepEqual([code, stderr.trim().split("\n").length], [1, 1]);
    }
  });

  it("inherits none of Zmeika's secrets, and nor does a module", async () => {
    const folder = folderWith({
      "a.py": python('print("up")', "print(*os.environ.values(), file=sys.stderr)"),
      "b.mjs": 'console.log(Object.values(process.env).join()); export default () => "up";',
    });
    const secrets = Object.fromEntries(
      ["ZMEIKA_KEY", "ZMEIKA_METRICS_TOKEN", "MONITOR_PASSWORD", "REDIS_URL"].map((name) => [
        name,
        "hush-hush",
      ]),
    );
    const { stderr } = await zmeika(["arena", ...SHORT_RUN, "a.py", "b.mjs"], {
      cwd: folder,
      env: { PATH: process.env.PATH, ...secrets, OWN: "for-the-bot" },
    });
    assert.deepEqual([stderr.includes("hush-hush"), stderr.split("for-the-bot").length], [false, 3]);
  });

  for (const ending of ["the game's end", "SIGINT", "SIGKILL"] as const) {
    it(`is ended with its children by ${ending}`, async () => {
      const wait = ending === "the game's end" ? "" : "; time.sleep(60)";
      const folder = bot(
        python(
          `if tick == 2: open("ids", "w").write(f"{os.getpid()} {subprocess.Popen(['sleep', '60']).pid}")${wait}\nprint("up")`,
        ),
      );
      const run = runCli(["arena", ...SHORT_RUN, folder, "--timeout", "60000"]);
      const ids = await until(
        () => existsSync(join(folder, "ids")) && readFileSync(join(folder, "ids"), "utf8"),
      );
      if (ending !== "the game's end") {
        assert.ok(ids.split(" ").map(Number).every(isRunning));
        run.child.kill(ending);
      }
      await run.exited;
      await until(() => !ids.split(" ").map(Number).some(isRunning), "the end of the bot and its child");
    });
  }
});

describe("zmeika new", () => {
  const folderWith = useFolders();

  it("writes starters that eat apples, and overwrites nothing", async () => {
    const cwd = folderWith({});
    const languages = ["python", "javascript", "typescript"];
    for (const language of languages) {
      assert.match(
        (await zmeika(["new", language, "--language", language], { cwd })).stdout,
        new RegExp(`arena ./${language} normal`),
      );
      const { players } = (await arena(join(cwd, language), "--json", "--timeout", "9000")).json();
      assert.ok(players[0].apples >= 5, `${language}: ${players[0].apples}`);
    }
    const again = await zmeika(["new", "python", "--language", "typescript"], { cwd });
    assert.deepEqual([again.code, existsSync(join(cwd, "python/bot.ts"))], [1, false]);
  });
});
