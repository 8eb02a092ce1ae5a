import type { Redis } from "ioredis";

export type ScriptArgument = string | number;
export type Scripts<Answers> = {
  [Name in keyof Answers]: (args: ScriptArgument[]) => Promise<Answers[Name]>;
};

/** Returns a function for each Lua script. Redis gets a script's text only once. */
export function defineScripts<Answers>(redis: Redis, texts: Record<keyof Answers, string>): Scripts<Answers> {
  for (const [name, lua] of Object.entries<string>(texts))
    redis.defineCommand(name, { lua, numberOfKeys: 0 });
  return redis as Redis & Scripts<Answers>;
}
