import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { isLevel } from "@zmeika/brains";
import { plainText } from "@zmeika/client";
import { EXEC, WEB_ADDRESS } from "./find-brain.ts";

/** This length is well below the limit for a name in a replay. */
const LONGEST_NAME = 60;

export interface NamedBrain {
  readonly brain: string;
  readonly name: string;
}

/** The argument is either `NAME=BRAIN` or only `BRAIN`. */
export function splitName(argument: string): { readonly brain: string; readonly name?: string } {
  const [, name, brain] = /^(?!exec:|https?:\/\/)([^=]+)=(.+)$/is.exec(argument) ?? [];
  return name && brain && !existsSync(argument) ? { name, brain } : { brain: argument };
}

/** People share replays, so a name shows only as much of a path or an address as is needed to make it unique. */
export function nameBrains(typed: readonly string[]): NamedBrain[] {
  const choices = typed
    .map(splitName)
    .map(({ brain, name }) => ({ brain, names: name ? [name] : namesFor(brain) }));
  return distinct(
    choices.map(({ brain, names }) => {
      const others = choices.filter((other) => other.names.at(-1) !== names.at(-1));
      const name = names.find((each) => !others.some((other) => other.names.includes(each)));
      return { brain, name: name ?? names[0] ?? "" };
    }),
  );
}

/** Cleans the names, and adds a number to each name that repeats an earlier one. */
export function distinct(brains: readonly NamedBrain[]): NamedBrain[] {
  const taken = new Set<string>();
  return brains.map(({ brain, name: wanted }) => {
    const plain = Array.from(plainText(wanted)).slice(0, LONGEST_NAME).join("") || "bot";
    let name = plain;
    for (let copy = 2; taken.has(name); copy++) name = `${plain} (${copy})`;
    taken.add(name);
    return { brain, name };
  });
}

/** Returns the possible names of a brain, with the shortest first. */
function namesFor(brain: string): string[] {
  if (isLevel(brain)) return [brain];
  if (brain.startsWith(EXEC)) {
    const command = brain.slice(EXEC.length);
    return [command.replace(/[^\s"']*[\\/]/g, ""), command.replace(/[^\s"']*[\\/](?=[^\s\\/]+[\\/])/g, "")];
  }
  if (WEB_ADDRESS.test(brain)) {
    const { host = "server", pathname = "" } = URL.parse(brain) ?? {};
    return [host, host + pathname];
  }
  const parts = resolve(brain).split(sep);
  return parts.map((_, count) => parts.slice(-1 - count).join("/"));
}
