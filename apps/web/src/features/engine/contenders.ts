import { type Contender, trialTerms } from "@zmeika/runner";
import type { Brain } from "./brain.ts";
import { codeContender } from "./code-contender.ts";
import { levelContender } from "./level-contender.ts";
import { SandboxInstance } from "./sandbox-instance.ts";
import { lease } from "./sandboxes.ts";

/** The driver is for the page's thread, offline or live. The brain thinks on another thread. */
export function contenderFor(brain: Brain): Contender & { close(): void } {
  return "level" in brain ? levelContender(brain.name, brain.level) : codeContender(brain, lease);
}

/** Resolves with the reason why the code does not load, or with null. */
export async function tryBrain(brain: Brain): Promise<string | null> {
  if ("level" in brain) return null;
  const instance = new SandboxInstance(lease, brain, trialTerms());
  const problem = await instance.loaded();
  instance.stop();
  return problem;
}
