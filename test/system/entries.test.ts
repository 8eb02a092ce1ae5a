import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { zipSync } from "fflate";
import { arena, zmeika } from "../support/arena.ts";
import { python } from "../support/bots.ts";
import { useFolders } from "../support/folders.ts";

/** Each entrant plays one game, because starting a bot costs more than its moves. */
const ONE_GAME = "--duration 10 --size 11x11 --timeout 30000 --format swiss --rounds 1 --games 1".split(" ");
const UP = python('print("up")');
const IMPORTS_LOGIC = python("print(logic.WAY)", "import logic");
const LOGIC = 'WAY = "up"';
const cpp = (head: string) =>
  `#include <stdio.h>\n${head}\nint main() { for (int c; (c = getchar()) >= 0;) if (c == 10) puts(way()); }`;
const java = (head: string, way: string) => `${head}
  // This class Comment { is not code.
  public class Bot {
    static class Cell {}
    public static void main(String[] args) {
      for (var lines = new java.util.Scanner(System.in); lines.hasNextLine(); lines.nextLine()) System.out.println(${way});
    }
  }`;
const pascal = (head: string) => `${head}\nbegin while not eof do begin readln; writeln(Way) end end.`;

describe("the entrants of a tournament", () => {
  const folderWith = useFolders();
  const tournament = async (args: string[], env: NodeJS.ProcessEnv = {}) => {
    const out = folderWith({});
    const run = await zmeika(["tournament", ...args, ...ONE_GAME, "--json", "--out", out], {
      env: { ...process.env, ...env },
      timeout: 110_000,
    });
    const files = existsSync(join(out, "games")) ? readdirSync(join(out, "games")) : [];
    const read = (name: string) => readFileSync(join(out, name), "utf8");
    const notes = files.filter((name) => name.endsWith(".notes.json")).map((name) => read(`games/${name}`));
    const faultless = (): string[] =>
      (JSON.parse(run.stdout) as { standings: { name: string; faults: number }[] }).standings
        .filter(({ name, faults }) => faults === 0 && !run.stderr.includes(`${name} forfeits`))
        .map(({ name }) => name)
        .sort();
    return { ...run, faultless, notes: notes.join(), page: () => read("index.html") };
  };

  it("play as they were handed in", async () => {
    const club = folderWith({
      "_shared.py": LOGIC,
      "node_modules/way/index.js": 'exports.way = require("fs").readFileSync(__dirname + "/way", "utf8");',
      "node_modules/way/way": "up",
      "zip.zip": zipSync({ "a\\main.py": Buffer.from(IMPORTS_LOGIC), "a\\logic.py": Buffer.from(LOGIC) }),
      "package/setup.py": "",
      "package/snake/bot.py": python("print(logic.WAY)", "from snake import logic"),
      "package/snake/logic.py": LOGIC,
      "windows/bot.exe": "MZ",
      "windows/main.py": UP,
      "notepad.py.txt": python("print(_shared.WAY)", "import _shared"),
      "cpp/main.cpp": cpp('#include "way.h"'),
      "cpp/way.h": "const char *way();",
      "cpp/way.cpp": 'const char *way() { return "up"; }',
      "cpp/old.cpp": "int main() { broken }",
      "renamed.java": java("\ufeff", '"up"'),
      "maven/src/main/java/a/b/Bot.java": java("package a.b;", "Way.UP"),
      "maven/src/main/java/a/b/Way.java": 'package a.b; class Way { static String UP = "up"; }',
      "pascal/snake.pas": pascal("uses Ways;"),
      "pascal/fpc.cfg": "-FuC:/FPC/units",
      "pascal/ways.pas": "unit Ways;\ninterface\nconst Way = 'up';\nimplementation\nend.",
      "typed/bot.ts": `import { Ways, View } from "./lib";
        import data from "./data.json";
        import { way } from "way";
        export { View };
        export default (view: View) => (data.way === way ? Ways.up : null);`,
      "typed/lib/index.ts":
        'export { View } from "./view"; export { Cell } from "zmeika"; export namespace Ways { export const up = "up"; }',
      "typed/lib/view.ts": "export interface View {}",
      "typed/data.json": '{ "way": "up" }',
      "typo.pas": pascal(""),
    });
    chmodSync(join(club, "windows/bot.exe"), 0o755);
    writeFileSync(Buffer.concat([Buffer.from(`${club}/`), Buffer.from("\x80\xad\xef.py", "latin1")]), UP);
    const run = await tournament([club]);
    assert.deepEqual(
      run.faultless(),
      ["cpp", "maven", "notepad", "package", "pascal", "renamed", "typed", "windows", "zip", "Аня"],
      run.stderr,
    );
    assert.match(run.stderr, /^windows starts from main\.py, not from bot\.exe\.$/m);
    assert.match(run.stderr, /^zip starts from a\/main\.py, not from a\/logic\.py\.$/m);
    assert.match(run.page(), /Cannot compile the brain typo: typo\.pas\(2,\d+\) Error: Identifier not found/);

    const { stdout } = await arena(join(club, "zip.zip"), join(club, "pascal"), "--timeout", "30000");
    assert.match(stdout, /faults +0 +0\n/);
  });

  it("reach nothing but their own files, also through a compiler or a link", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server.unref(), "listening");
    const office = folderWith({ "marks.txt": "hush" });
    const tries = {
      rival: 'open("../bob/bot.py").read()',
      marks: `open("${office}/marks.txt").read()`,
      link: 'open("link").read()',
      write: `open("${office}/new", "w")`,
      root: 'os.stat("/" if os.access("/", os.W_OK) else "/none")',
      network: `socket.create_connection(("127.0.0.1", ${(server.address() as AddressInfo).port}))`,
      process: `os.kill(${process.pid}, 0)`,
      variable: 'os.environ["OWN"]',
      memfd: 'os.memfd_create("")',
      tmp: '[open(f"/tmp/{n}", "wb", 0).write(bytes(2 ** 24)) for n in range(6)]',
      log: 'open("debug.log", "a").write("x")',
    };
    const attempts = Object.entries(tries).map(
      ([name, code]) => `try: ${code}; print("can ${name}")\nexcept (OSError, KeyError): pass`,
    );
    const club = folderWith({
      "bob/bot.py": `${UP}# hush`,
      "bob/way.h": "#error hush",
      "bob/way.ts": 'export default () => { throw "hush"; };',
      "curious/bot.py": python('print("up")', ["import socket", ...attempts].join("\n")),
      "curious/debug.log": "",
      "lone.py": python('print("up")', 'import _shared; print("sees", *sorted(os.listdir(".")))'),
      "_shared.py": "",
      "__pycache__/bob.pyc": "",
      "include.cpp": cpp('#include "bob/way.h"'),
      "import/bot.ts": 'export { default } from "../bob/way.ts";',
      "linked/notes.txt": "",
    });
    symlinkSync(join(office, "marks.txt"), join(club, "curious/link"));
    symlinkSync("../bob/bot.py", join(club, "linked/bot.py"));
    symlinkSync("bob", join(club, "twin"));

    const run = await tournament([club, "--seats", "3"], { OWN: "hush" });
    assert.deepEqual(run.faultless(), ["bob", "curious", "lone"], run.stderr);
    assert.deepEqual(run.notes.match(/can \w+/g), ["can log"]);
    assert.match(run.notes, /sees _shared\.py lone\.py\\n/);
    assert.match(run.stderr, /twin is left out: it is a link/);
    assert.match(
      run.stderr,
      /import forfeits\. .*Could not resolve "\.\.\/bob\/way\.ts".*only its own files/,
    );
    assert.match(run.stderr, /include forfeits\. .*bob\/way\.h: No such file/);
    assert.doesNotMatch(run.stderr + run.notes + run.page(), /hush/);
    assert.equal(readFileSync(join(club, "curious/debug.log"), "utf8"), "");

    const trusted = await tournament([join(club, "curious"), "easy", "--trust"], { OWN: "hush" });
    server.close();
    assert.match(trusted.notes, /can rival.*can marks.*can link.*can write.*can network.*can variable/);
  });

  it("lose a tick for taking too much, spoil no rival's game, and leave no process behind", async () => {
    const mark = `600.${process.pid}`;
    const misdeed = (code: string) => python(`if tick == 3: ${code}\nprint("up")`);
    const forks = (count: number, work: string) =>
      misdeed(
        `[os.fork() or (${work}, time.sleep(60), os._exit(0)) for _ in range(${count})]; time.sleep(60)`,
      );
    const club = folderWith({
      "memory.py": forks(3, 'b"x" * (400 << 20)'),
      "crowd.py": forks(140, "0"),
      "daemon.py": misdeed(`subprocess.Popen(["sleep", "${mark}"], preexec_fn=os.setpgrp)`),
      "busy.py": misdeed(`
    ids = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(4)]
    while all(os.getpriority(os.PRIO_PROCESS, each.pid) < 19 for each in ids): time.sleep(0.02)
    for each in ids: each.kill()`),
      "forger.mjs": `import { writeSync } from "node:fs";
        export default ({ tick }) => { if (tick === 3) writeSync(5, "{\\n"); return "up"; };`,
      "fair.mjs": 'export default () => "up";',
    });
    const run = await tournament([club]);
    assert.deepEqual(run.faultless(), ["busy", "daemon", "fair"], run.stderr);
    assert.match(run.stderr, /memory went straight on once: it used more than 1024 MB/);
    assert.match(run.stderr, /crowd went straight on once: it started more than 128 processes/);
    assert.match(run.stderr, /forger went straight on once: it wrote into Zmeika's own channel/);
    assert.ok(!execFileSync("ps", ["-eo", "args"], { encoding: "utf8" }).includes(`sleep ${mark}`));
  });

  it("do not run where the sandbox does not start, and a missing compiler is named", async () => {
    const club = folderWith({ "ann.mjs": 'export default () => "up";', "bob.pas": pascal("") });
    const env = { PATH: folderWith({ bwrap: "#!/bin/sh\necho bwrap: No permissions >&2; exit 1" }) };
    chmodSync(join(env.PATH, "bwrap"), 0o755);
    const refused = await tournament([club], env);
    assert.match(refused.stderr, /no sandbox.*No permissions.*apt install bubblewrap[^]*add --trust/);
    assert.deepEqual([refused.code, refused.stdout], [1, ""]);

    const trusted = await tournament([club, "--trust"], env);
    assert.match(trusted.stderr, /bob forfeits\. bob is written in Pascal.*no compiler.*fp-compiler/);
    assert.equal(trusted.code, 0);
  });
});
