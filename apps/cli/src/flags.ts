import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError, Option } from "commander";

/** Creates a flag that can also be set by an environment variable: `--respawn-pause` by `ZMEIKA_RESPAWN_PAUSE`. */
export function envOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(variableOf(option.attributeName()));
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function variableOf(name: string): string {
  return `ZMEIKA_${kebabCase(name).replaceAll("-", "_").toUpperCase()}`;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function notEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return text.trim();
}

/** Reads the path of a folder to write into. The folder need not exist yet. */
export function outputFolder(text: string): string {
  const folder = notEmpty(text);
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (statSync(nearest, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InvalidArgumentError(`${nearest} is a file, not a folder.`);
  return folder;
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/** Reads a value of several words, which then needs no quotes. */
export function joinedWords(word: string, earlier: string | undefined): string {
  return earlier === undefined ? notEmpty(word) : `${earlier} ${word}`;
}

export const LOCAL_SERVER = "127.0.0.1:2567";

export function dailyOption(conflicts: string[]): Option {
  const meaning = "run today's challenge, or practise that of a past date, given as YYYY-MM-DD";
  return new Option("--daily [date]", meaning).conflicts(conflicts);
}
