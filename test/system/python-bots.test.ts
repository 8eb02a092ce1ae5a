import assert from "node:assert/strict";
import { join } from "node:path";
import { until } from "@zmeika/testkit";
import type { AnyView } from "@zmeika/runner";
import { pythonProgram } from "../../apps/bot/src/brains/python.ts";
import { ProgramInstance } from "../../apps/bot/src/drivers/program-instance.ts";
import { useFolders } from "../support/folders.ts";

const UP = 'def move(view): return "up"\n';

describe("a Python file", () => {
  const folderWith = useFolders();

  /** Asks the first of the files, and gives each answer as text. */
  async function play(
    files: Record<string, string>,
    { ticks = 2, mode = "match", home = false, prints = "" } = {},
  ) {
    const folder = folderWith(files);
    const program = pythonProgram(join(folder, Object.keys(files)[0]), home ? folder : undefined);
    let printed = "";
    const instance = new ProgramInstance(program, 0, {
      isLive: false,
      seed: 1,
      print: (text) => (printed += text),
    });
    try {
      const answers: string[] = [];
      for (let tick = 0; tick < ticks; tick++) {
        const answer = await instance.ask({ mode, tick } as AnyView);
        answers.push(
          "fault" in answer ? answer.fault : `${answer.direction ?? "wait"}${answer.strike ? "!" : ""}`,
        );
      }
      await until(() => printed.startsWith(prints));
      return answers;
    } finally {
      instance.stop();
    }
  }

  it("plays with only a move, whose printing is never an answer", async () => {
    const bot = `import os, sys
from sys import stdin
def move(view):
    print("down"); os.write(1, b"left\\n"); sys.__stdout__.write("no end ")
    return "up"
if __name__ == "__main__": print("right")`;
    const prints = `right\n${"down\nleft\nno end ".repeat(2)}`;
    assert.deepEqual(await play({ "ann.py": bot }, { prints }), ["up", "up"]);
  });

  it("loses one move to an exception or a wrong value, and keeps its memory", async () => {
    const files = {
      "bot.py": `import logic
steps = iter([lambda: 1 / 0, logic.pick, input, lambda: None, lambda: "UP", lambda: ("up", 1), lambda: "left"])
def move(view): return next(steps)()`,
      "logic.py": "import random\ndef pick(): random.randrange(0)",
    };
    const [zero, library, ...rest] = await play(files, { ticks: 7 });
    assert.equal(zero, "it threw ZeroDivisionError: division by zero (bot.py:2)");
    assert.match(library, /^it threw ValueError.* \(logic\.py:2\)$/);
    assert.deepEqual(rest, [
      "it threw EOFError: EOF when reading a line (bot.py:3)",
      "its answer was not a direction: None",
      "its answer was not a direction: 'UP'",
      "its answer was not a direction: ('up', 1)",
      "left",
    ]);
    assert.match((await play({ "a.py": "\ndef move(): pass" }))[0], /TypeError.*\(a\.py:2\)/);
    assert.match((await play({ "a.py": "def Move(view): pass" }))[0], /has no function move\(view\)/);
  });

  it("returns in a world what a module can, also from an async function", async () => {
    const bot = `async def move(view):
    return ["up strike", "wait", {"direction": "left", "strike": True}, {"direction": None}, ["up"], {"strike": 1}][view["tick"]]`;
    assert.deepEqual(await play({ "bot.py": bot }, { mode: "world", ticks: 6 }), [
      "up!",
      "wait",
      "left!",
      "wait",
      "its answer was not a direction: ['up']",
      "its answer was not a direction: {'strike': 1}",
    ]);
  });

  for (const loop of [
    'for line in sys.stdin: print("down")',
    'for line in sys.stdin.buffer: sys.stdout.buffer.write(b"down\\n")',
    'for line in open(0): print("down")',
    'for line in os.fdopen(0): print("down")',
    'while os.read(0, 9999): os.write(1, b"down\\n")',
    'while input("board: "): print("down")',
    "import runner",
    "threading.Thread(target=lambda: __import__('runner')).start()",
  ])
    it(`is a program, though it has a move, with: ${loop}`, async () => {
      const runner = 'import fileinput\nfor line in fileinput.input(): print("down")';
      const files = { "bot.py": `import os, sys, threading\n${UP}${loop}`, "runner.py": runner };
      assert.deepEqual(await play(files), ["down", "down"]);
    });

  it("stays a program when it stops reading, or leaves the reading to a child", async () => {
    assert.match((await play({ "a.py": `${UP}input(); print("down")` })).join(), /^down,it exited, but/);
    const starter = 'import os\nos.system("while read -r _; do echo down; done")';
    assert.deepEqual(await play({ "a.py": starter }), ["down", "down"]);
  });

  for (const [file, line, helper, home] of [
    ["main.py", "from logic import move", "logic.py"],
    ["main.py", "from statistics import move", "statistics.py", true],
    ["src/bot.py", "from lib.logic import move", "lib/logic.py", true],
    ["snake/bot.py", "from snake.logic import move", "snake/logic.py"],
    ["src/snake/bot.py", "from src.snake.logic import move", "src/snake/logic.py"],
    ["snake/bot.py", "from . import logic; move = logic.move", "snake/logic.py"],
    ["json/bot.py", "from .logic import move", "json/logic.py"],
    ["v1.2 final/bot.py", "from .logic import move", "v1.2 final/logic.py"],
    ["snake/ai/bot.py", "from .. import move", "snake/__init__.py"],
    ["bot.py.txt", "from logic import move", "logic.py.txt"],
  ] as const)
    it(`imports its own module from ${file} with: ${line}`, async () => {
      assert.deepEqual(await play({ [file]: line, [helper]: UP }, { home }), ["up", "up"]);
    });

  it("imports no rival in place of Python's own module", async () => {
    const rivals = { "json.py": "1 / 0", "threading.py": "1 / 0", "heapq.py": "1 / 0" };
    for (const file of ["main.py", "heapq/bot.py"]) {
      const bot = `from heapq import heappush\n${UP}`;
      assert.deepEqual(await play({ [file]: bot, ...rivals }), ["up", "up"]);
    }
  });
});
