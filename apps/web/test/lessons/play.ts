import { spawnSync } from "node:child_process";
import type { View } from "@zmeika/brains";
import { type Driver, levelDriver, playGame } from "@zmeika/runner";
import { check, type Checked } from "../../src/features/lessons/check.ts";
import type { Lesson } from "../../src/features/lessons/lessons.ts";

export interface Answer {
  readonly view: View;
  readonly direction: string;
}

export async function moveOf(code: string) {
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

/** Runs JavaScript on this thread, with no sandbox and no time limit. */
async function driverOf(code: string, answers: Answer[]): Promise<Driver> {
  const move = await moveOf(code);
  return {
    ...levelDriver("easy"),
    async move(view: View) {
      try {
        const direction = move(view);
        if (direction === "late") return { fault: "it answered too late" };
        answers.push({ view, direction });
        return { direction };
      } catch (error) {
        return { fault: `it threw ${error}` };
      }
    },
  };
}

/** Checks JavaScript code as the page does, and also returns all that the code answered. */
export async function checked(lesson: Lesson, code: string): Promise<Checked & { answers: Answer[] }> {
  const answers: Answer[] = [];
  const counts = check(lesson, { name: "Pupil", language: "javascript", code }, async function* (job) {
    const contenders = await Promise.all(
      job.brains.map(async (brain, seat) => ({
        name: brain.name,
        driver: "level" in brain ? levelDriver(brain.level) : await driverOf(brain.code, seat ? [] : answers),
      })),
    );
    for (const [index, lineUp] of job.lineUps.entries())
      yield [index, await playGame(contenders, { ...job.rules, timeoutMs: 500 }, lineUp)];
  });
  let last: Checked;
  for await (last of counts);
  return { ...last, answers };
}

const ASK = `
import contextlib, json, sys
code, views = json.loads(sys.stdin.buffer.read())
bot = {}
with contextlib.redirect_stdout(sys.stderr):
    exec(code, bot)
    answers = [bot["move"](view) for view in views]
print(json.dumps(answers))`;

/** Gives all the views to one Python process. */
export function askPython(code: string, views: readonly View[]): { directions: string[]; printed: string } {
  const input = JSON.stringify([code, views]);
  const { status, stdout, stderr } = spawnSync("python3", ["-X", "utf8", "-c", ASK], {
    input,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return { directions: JSON.parse(stdout), printed: stderr };
}
