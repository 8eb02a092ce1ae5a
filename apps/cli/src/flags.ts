import { type Field, type SettingName, STANDARD_OFFER } from "@zmeika/rules";
import { InvalidArgumentError, Option } from "commander";

/** A flag that is also an environment variable: `--respawn-pause` is `ZMEIKA_RESPAWN_PAUSE`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`ZMEIKA_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function inRangeOf(name: SettingName): (text: string) => number {
  const { min, max } = STANDARD_OFFER.ranges[name];
  return wholeNumber(min, max);
}

/** `21x15`, or one number for a square. The rules check the range. */
export function size(text: string): Field {
  const [, width, height = width] = /^(\d+)(?:[x×х](\d+))?$/i.exec(text.trim()) ?? [];
  if (width === undefined) throw new InvalidArgumentError("It is written WxH, such as 21x15.");
  return { width: Number(width), height: Number(height) };
}

export function notEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return text.trim();
}

export function mapOption(): Option {
  return new Option("--map <file>", "a map's file, or the name of a shipped map")
    .argParser(notEmpty)
    .conflicts("size");
}

export function huntersOption(): Option {
  return new Option("--hunters <n>", "how many hunters; as many as the map marks if unset").argParser(
    inRangeOf("hunters"),
  );
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
