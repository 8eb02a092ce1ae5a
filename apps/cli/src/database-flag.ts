import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";

export const NO_DATABASE = "none";

export function databaseOption(description: string): Option {
  return new Option("--database <file or url>", description).env("DATABASE_URL");
}

export function defaultDatabase(): string {
  return join(envPaths("zmeika", { suffix: "" }).data, "zmeika.sqlite");
}

/** A whole path, a Postgres URL or `none`; undefined if it was not given. No error quotes it: it may hold a password. */
export function givenDatabase(flag: string | undefined): string | undefined {
  const text = flag?.trim() ?? "";
  if (text === "") return undefined;
  if (text.toLowerCase() === NO_DATABASE) return NO_DATABASE;
  if (/^postgres(ql)?:\/\//i.test(text)) return text;
  // Anything else that looks like a URL or like libpq's keywords would make a file of that name.
  if (!/^[a-z][a-z\d+]+:|\b(host|dbname|password)=/i.test(text)) return resolve(text);
  throw new Error("--database (DATABASE_URL) takes the path of a SQLite file, a postgres:// URL, or none.");
}

/** Where a server keeps its data, or why it keeps none. */
export function chooseDatabase(
  flag: string | undefined,
  isShared: boolean,
): { readonly location?: string; readonly whyNone?: string } {
  const given = givenDatabase(flag);
  if (given === NO_DATABASE) return { whyNone: "" };
  if (given) return { location: given };
  if (isShared) return { whyNone: " Processes that share Redis need one Postgres: give it with --database." };
  const location = defaultDatabase();
  if (existsSync(location)) return { location };
  try {
    mkdirSync(dirname(location), { recursive: true, mode: 0o700 });
    accessSync(dirname(location), constants.W_OK);
    return { location };
  } catch {
    // A service with no home, or a read-only container, can still serve games.
    return { whyNone: ` ${dirname(location)} cannot be written: give another file with --database.` };
  }
}
