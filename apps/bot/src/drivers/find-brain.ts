import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { isLevel, LEVELS } from "@zmeika/brains";
import { plainText } from "@zmeika/client";
import { call } from "../battlesnake/call.ts";
import { BrainThread } from "./brain-thread.ts";
import type { BrainSource } from "./create-driver.ts";
import { BrainError } from "./driver.ts";

export interface BrainOptions {
  /** The folder of the bundle, which holds the scripts of its threads. */
  readonly dist: URL;
  /** What Battlesnake servers are told of every snake's health. */
  readonly health: number;
  /** The most positions that the champion judges for a move. */
  readonly budget?: number | undefined;
}

const GREETING_MS = 5000;

/** Tries out a level's name, a module's path or a URL, and throws one line if it cannot play. */
export async function findBrain(brain: string, { dist, health, budget }: BrainOptions): Promise<BrainSource> {
  if (isLevel(brain)) return { kind: "level", level: brain, budget };
  if (/^https?:\/\//i.test(brain)) {
    if (!URL.canParse(brain)) refuse(`${brain} is not a valid URL.`);
    const { username, password } = new URL(brain);
    if (username || password)
      refuse("The URL of a Battlesnake server cannot hold a user name or a password.");
    const reply = await call(brain, "", GREETING_MS);
    if ("fault" in reply) refuse(`No Battlesnake server answers at ${brain}: ${reply.fault}.`);
    return { kind: "battlesnake", url: brain, health };
  }
  if (!existsSync(brain)) {
    refuse(
      `There is no brain ${brain}. Give ${LEVELS.join(", ")}, the path of a module, or the URL of a Battlesnake server.`,
    );
  }
  const url = pathToFileURL(brain).href;
  const thread = new BrainThread(dist.href, url);
  const problem = await thread.loaded();
  thread.stop();
  if (problem !== null) refuse(`Cannot load the brain ${brain}: ${problem}`);
  return { kind: "module", url, dist: dist.href };
}

function refuse(message: string): never {
  throw new BrainError(plainText(message));
}
