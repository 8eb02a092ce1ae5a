import type { View } from "@zmeika/brains";
import { call, objectIn } from "../drivers/battlesnake/call.ts";
import type { BrainSource } from "../drivers/create-driver.ts";
import { type GameTerms, LOAD_SECONDS } from "../drivers/driver.ts";
import { ModuleLife } from "../drivers/module/module-life.ts";
import type { Program } from "../drivers/program/launch.ts";
import { ProgramLife } from "../drivers/program/program-life.ts";
import { within } from "../drivers/within.ts";
import { refuse } from "./find-brain.ts";

const GREETING_MS = 5000;
/** A program's start may take this, and so many times what it took when it was tried, since games share the machine. */
const LEAST_STARTUP_MS = 1500;
const STARTUP_SLACK = 4;
const UNHEARD: GameTerms = { seed: 0, print: () => undefined };

/** Starts a brain once, and throws one line if it does not start. Without a view, a program is taken on trust. */
export async function tryBrain(name: string, source: BrainSource, view: View | null): Promise<BrainSource> {
  if (source.kind === "battlesnake") await greet(source.url);
  if (source.kind === "module") {
    const life = new ModuleLife(source.dist, source.file, UNHEARD);
    const problem = await life.loaded();
    life.stop();
    if (problem !== null) refuse(`Cannot load the brain ${name}: ${problem}`);
  }
  return source.kind === "program" && view
    ? { ...source, startupMs: await timeStart(name, source.program, view) }
    : source;
}

async function greet(url: string): Promise<void> {
  const reply = await call(new URL(url), AbortSignal.timeout(GREETING_MS));
  const problem =
    "fault" in reply ? reply.fault : objectIn(reply.text) ? null : "its reply is not a JSON object";
  // A query may hold a token.
  if (problem) refuse(`No Battlesnake server answers at ${url.replace(/[?#].*/s, "")}: ${problem}.`);
}

/** One that runs without answering has started, and its faults will show in its games. */
async function timeStart(name: string, program: Program, view: View): Promise<number> {
  const began = performance.now();
  const life = new ProgramLife(program, 0, UNHEARD);
  const answer = await within(LOAD_SECONDS * 1000, life.ask(view));
  const { hasExited } = life;
  life.stop();
  if (answer && "fault" in answer && hasExited) refuse(`Cannot start the brain ${name}: ${answer.fault}`);
  return Math.min(
    LOAD_SECONDS * 1000,
    LEAST_STARTUP_MS + (answer ? STARTUP_SLACK * (performance.now() - began) : 0),
  );
}
