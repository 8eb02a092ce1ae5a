import { type AnyView, LOAD_SECONDS, trialTerms, within } from "@zmeika/runner";
import { call, objectIn } from "../drivers/battlesnake/call.ts";
import type { BrainSource } from "../drivers/create-driver.ts";
import { ModuleInstance } from "../drivers/module/module-instance.ts";
import type { Program } from "../drivers/process/launch.ts";
import { ProgramInstance } from "../drivers/program-instance.ts";
import { refuse } from "./refuse.ts";

const GREETING_MS = 5000;
/** A program may take this long to start, and a multiple of its trial's start time, because games share the machine. */
const LEAST_STARTUP_MS = 1500;
const STARTUP_SLACK = 4;

/** Starts a brain once, and throws an error with a one-line message if the brain does not start. */
export async function tryBrain(name: string, source: BrainSource, view: AnyView): Promise<BrainSource> {
  if (source.kind === "battlesnake") await greet(source.url);
  if (source.kind === "module") {
    const instance = new ModuleInstance(source.program, trialTerms());
    const problem = await instance.loaded();
    instance.stop();
    if (problem !== null) refuse(`Cannot load the brain ${name}: ${problem}`);
  }
  return source.kind === "program"
    ? { ...source, startupMs: await timeStart(name, source.program, view) }
    : source;
}

async function greet(url: string): Promise<void> {
  const reply = await call(new URL(url), AbortSignal.timeout(GREETING_MS));
  const problem =
    "fault" in reply ? reply.fault : objectIn(reply.text) ? null : "its reply is not a JSON object";
  // The message leaves out the URL's query, which may hold a token.
  if (problem) refuse(`No Battlesnake server answers at ${url.replace(/[?#].*/s, "")}: ${problem}.`);
}

/** A program that runs without answering counts as started. Its faults will show in its games. */
async function timeStart(name: string, program: Program, view: AnyView): Promise<number> {
  const began = performance.now();
  const instance = new ProgramInstance(program, 0, trialTerms());
  const answer = await within(LOAD_SECONDS * 1000, instance.ask(view));
  const { hasExited } = instance.process;
  instance.stop();
  if (answer && "fault" in answer && hasExited)
    refuse(
      `Cannot start the brain ${name}${view.mode === "world" ? " in a world, where the view differs from the view in a match" : ""}: ${answer.fault}`,
    );
  return Math.min(
    LOAD_SECONDS * 1000,
    LEAST_STARTUP_MS + (answer ? STARTUP_SLACK * (performance.now() - began) : 0),
  );
}
