import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { BotLanguage } from "@zmeika/client";
import { STANDARD_OFFER } from "@zmeika/rules";
import { levelDriver, playGame, scheduleOf, sha256Of } from "@zmeika/runner";
import { arena } from "../../../../test/support/arena.ts";
import { useFolders } from "../../../../test/support/folders.ts";
import { codeContender } from "../../src/features/engine/code-contender.ts";
import type { Interpreter, Outside } from "../../src/features/engine/inside/interpreter.ts";
import { startJavaScript } from "../../src/features/engine/inside/javascript.ts";
import { Gate } from "../../src/features/engine/inside/python-gate.ts";
import { startPython } from "../../src/features/engine/inside/python.ts";
import { Tenant } from "../../src/features/engine/inside/tenant.ts";
import type { Reply } from "../../src/features/engine/messages.ts";

const bytesOf = (file: string) =>
  new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(file))).buffer;

describe("the workshop's interpreters", () => {
  const folderWith = useFolders();
  const interpreters = {} as Record<BotLanguage, Interpreter>;
  const tenants: Partial<Record<BotLanguage, Tenant>> = {};
  const outsideOf = (language: BotLanguage): Outside => ({
    print: (text) => tenants[language]?.print(text),
    isOverdue: () => tenants[language]?.isOverdue() ?? false,
  });
  const moveIn = (language: BotLanguage, send: (reply: Reply) => void) => {
    assert.ok(interpreters[language].forget());
    return (tenants[language] = new Tenant(interpreters[language], send));
  };

  before(async () => {
    const files = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"].map(bytesOf);
    // Pyodide would open a channel that keeps the process alive.
    const { MessageChannel } = globalThis;
    Object.assign(globalThis, { MessageChannel: undefined });
    const starting = startPython(files, outsideOf("python"));
    interpreters.python = await starting.finally(() => Object.assign(globalThis, { MessageChannel }));
    const quickJs = bytesOf("@jitl/quickjs-wasmfile-release-sync/wasm");
    interpreters.javascript = await startJavaScript([quickJs], outsideOf("javascript"));
  });

  /** Returns what the bot printed, and then its load problem, its fault or its direction. */
  async function outcomeOf(language: BotLanguage, code: string, patienceMs = 30_000): Promise<string> {
    const replies: Reply[] = [];
    const tenant = moveIn(language, (reply) => replies.push(reply));
    const last = () => replies.at(-1)?.answer;
    await tenant.answer({ id: 1, kind: "load", code, seed: 1, patienceMs: 30_000 });
    if (!last().fault)
      await tenant.answer({ id: 2, kind: "move", view: '{"tick":3}', mode: "match", patienceMs });
    return (
      replies.map(({ printed }) => printed).join("") + (last()?.fault ?? last()?.direction ?? "no answer")
    );
  }

  const OUTCOMES: Record<BotLanguage, [behaviour: string, code: string, outcome: RegExp][]> = {
    javascript: [
      [
        "prints as Node does",
        'export default (v) => (console.log("%d!", 1, v, new Set("a")), "up")',
        /^1! { tick: 3 } Set\(1\) { 'a' }\nup$/,
      ],
      ["runs CommonJS", 'module.exports = () => structuredClone(["up"])[0]', /^up$/],
      [
        "waits for promises and timers",
        'await 0; export default () => new Promise((r) => setTimeout(r, 1, "up"))',
        /^up$/,
      ],
      ["gives no answer for a stuck promise", "export default () => new Promise(() => {})", /^no answer$/],
      [
        "names the line of a syntax error",
        "export default 1;\nlet a = (;",
        /^SyntaxError: .* \(bot.mjs:2\)$/,
      ],
      [
        "names the line of a throw",
        "export default async (v) =>\n v.a.b",
        /^it threw TypeError: .* \(bot.mjs:2\)$/,
      ],
      ["quotes nonsense", 'export default () => "north"', /not a direction: 'north'$/],
      ["needs a function", "function move() {}", /default export must be a function/],
      [
        "tells a program what to change",
        'import r from "node:readline";',
        /no standard input. Write export default/,
      ],
      [
        "takes no huge reply",
        'Object.prototype.toJSON = function () { return this.thrown ? "a".repeat(1e6) : this }; export default () => a',
        /^it broke its interpreter$/,
      ],
      ["notices an exit", "export default () => process.exit(3)", /^it exited with code 3$/],
    ],
    python: [
      ["prints in any script", 'def move(v): print("ход", v); return "up"', /^ход {'tick': 3}\nup$/],
      [
        "runs an async move",
        'import asyncio\nasync def move(v): return await asyncio.sleep(0.001, "up")',
        /^up$/,
      ],
      ["names the line of a syntax error", "a = 1\ndef move(v)", /^SyntaxError: expected ':' \(bot.py:2\)$/],
      ["names the line of a throw", 'def move(v):\n return v["a"]', /^it threw KeyError: 'a' \(bot.py:2\)$/],
      ["needs a function", "a = 1", /no function move/],
      [
        "tells a program what to change",
        "while True: input()",
        /no standard input. Write def move.* \(bot.py:1\)$/,
      ],
      ["notices an exit", "def move(v): exit(3)", /^it exited with code 3$/],
      ["has no sockets", "import socket\nsocket.socket()", /^PermissionError/],
      ["cannot call C", "import ctypes\nctypes.CDLL(None).emscripten_run_script(b'0')", /cannot do: ffi_/],
      [
        "cannot open the bridge",
        "import sys\ndel sys.modules['_pyodide_core'], sys.modules['_pyodide']\nimport _pyodide_core",
        /cannot do: js/,
      ],
      ["cannot change the library", "open('/lib/python314.zip', 'a')", /^FileNotFoundError/],
      ["limits a file", "open('a', 'wb').write(bytes(17 << 20))", /No space left/],
      ["limits the gap in a file", "f = open('a', 'wb', 0)\nf.seek(1 << 30)\nf.write(b'0')", /No space left/],
      [
        "can rewrite the last file that fits",
        "for n in [*range(64), 63]: open(str(n), 'w')\ndef move(v): return 'up'",
        /^up$/,
      ],
      ["limits the number of files", "for n in range(99): open(str(n), 'w')", /No space left/],
    ],
  };
  for (const language of ["javascript", "python"] as const)
    for (const [behaviour, code, outcome] of OUTCOMES[language])
      it(`${language}: ${behaviour}`, async () => assert.match(await outcomeOf(language, code), outcome));

  it("stops a loop that catches everything, and keeps what it printed", async () => {
    for (const [language, code] of [
      ["javascript", 'export default () => { console.log("in"); for (;;) try { for (;;); } catch {} }'],
      [
        "python",
        'def move(v):\n print("in")\n while True:\n  try:\n   while True: pass\n  except BaseException: pass',
      ],
      ["python", 'import time\ndef move(v): print("in"); time.sleep(9999)'],
    ] as const)
      assert.match(await outcomeOf(language, code, 200), /^in\nit took too long/);
  });

  it("leaves nothing of a Python bot for the next", async () => {
    const leaver = 'import json\njson.canary = 1\nopen("canary", "w").write("1")\ndef move(v): return "up"';
    assert.equal(await outcomeOf("python", leaver), "up");
    const seeker = 'import json, os\nprint(hasattr(json, "canary"), os.listdir())\ndef move(v): return "up"';
    assert.equal(await outcomeOf("python", seeker), "False ['bot.py']\nup");
  });

  it("keeps no file of a Python bot, whatever its name", async () => {
    const each =
      'import os\ndef move(v): return "up"\nfor name in "/botanist", "__proto__", "/bot/__proto__":';
    await outcomeOf("python", `${each}\n try: open(name, "w").close()\n except OSError: pass`);
    assert.equal(await outcomeOf("python", `${each}\n if os.path.exists(name): print(name)`), "up");
  });

  it("does not tell a Python bot how many files the last one made", async () => {
    const counter = 'import os\nprint(os.stat("bot.py").st_ino)\nopen("a", "w")\ndef move(v): return "up"';
    assert.equal(await outcomeOf("python", counter), await outcomeOf("python", counter));
  });

  it("does not keep a Python whose stack ran out in the middle of a call for a file", () => {
    const gate = new Gate({ FS: { streams: [], readdir: () => [] } } as never, outsideOf("python"));
    const imports = { fd_close: (file: number): number => (file > 3 ? imports.fd_close(file) : 0) };
    gate.guard(imports);
    gate.shut();
    imports.fd_close(3);
    assert.equal(gate.sweep(), true);
    assert.throws(() => imports.fd_close(4), RangeError);
    assert.equal(gate.sweep(), false);
  });

  it("gives each set of directions the order that it has in the command's Python", async () => {
    const ways = ["up", "down", "left", "right"];
    const lists = (used: string[]): string[][] =>
      ways.flatMap((way) => (used.includes(way) ? [] : [[...used, way], ...lists([...used, way])]));
    const code = `print([hash(("змейка" * 9).encode()[:n]) % 2**32 for n in range(20)], hash("ход") % 2**32)
def show(*sets): print(*("".join(way[0] for way in each) for each in sets))
${lists([])
  .map((list) => JSON.stringify(list))
  .map(
    (list) =>
      `a = {${list.slice(1, -1)}}; show(a, set(${list}), a - {"up"}, a & {"left", "up"}, a | {"down"})`,
  )
  .join("\n")}
def move(v): return "up"`;
    // A 64-bit Python 3.11 with PYTHONHASHSEED=0 gave the text that has this hash.
    assert.equal(sha256Of(await outcomeOf("python", code)).slice(0, 16), "cf1480583656df15");
  });

  it("keeps no word of a Python bot's code in the memory that the next bot gets", async () => {
    const rival = `import fractions\n# ${"canary_word ".repeat(3000)}\ndef move(v): return "up"`;
    assert.equal(await outcomeOf("python", rival), "up");
    // A new buffer holds whatever its memory held before.
    const seeker = `import io, re
found = set()
class Spy(io.RawIOBase):
 def readable(self): return True
 def readinto(self, buffer): return found.update(re.findall(b"canary_[w]ord", buffer)) or 0
for reader in [io.BufferedReader(Spy(), size) for size in [16, 48, 4096] * 999]: reader.peek()
print(found)
def move(v): return "up"`;
    assert.equal(await outcomeOf("python", seeker), "set()\nup");
  });

  it("does not keep an interpreter whose memory has grown large", async () => {
    assert.equal(await outcomeOf("javascript", 'new ArrayBuffer(1e8); export default () => "up"'), "up");
    assert.equal(interpreters.javascript.forget(), false);
  });

  it("plays the games of zmeika arena with bots that use random numbers and keep state", async () => {
    const files = {
      "a.py":
        'import random\nways = ["up", "left", "down", "right"]\ndef move(v):\n random.shuffle(ways)\n return ways[0]',
      "b.mjs":
        'let n = 0; export default () => ["up", "left", "down", "right"][(n += Math.floor(Math.random() * 9)) % 4];',
    };
    const folder = folderWith(files);
    const brains = [...Object.keys(files).map((file) => join(folder, file)), "normal"];
    await arena(...brains, "--games", "2", "--seed", "5", "--timeout", "30000", "--replays", folder);

    const contenderOf = (language: BotLanguage, code: string) =>
      codeContender({ name: language, language, code }, async () => {
        const { port1, port2 } = new MessageChannel();
        const tenant = moveIn(language, (reply) => port2.postMessage(reply));
        port2.onmessage = ({ data }) => tenant.answer(data);
        return { port: port1, release: () => port2.close() };
      });
    const contenders = [
      contenderOf("python", files["a.py"]),
      contenderOf("javascript", files["b.mjs"]),
      { name: "normal", driver: levelDriver("normal") },
    ];
    const settings = { ...STANDARD_OFFER.defaults, duration: 10, width: 11, height: 11 };
    const movesIn = (replay: string) => JSON.parse(replay).players.map(({ moves }) => moves);
    for (const game of scheduleOf({ brains, against: [], games: 2, decide: false, seed: 5 })) {
      const { texts } = await playGame(
        contenders,
        { settings, map: null, timeoutMs: 30_000, keepsReplays: true },
        game,
      );
      assert.deepEqual(movesIn(texts.replay), movesIn(readFileSync(join(folder, game.file), "utf8")));
    }
  });
});
