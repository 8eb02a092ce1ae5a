import { resolve } from "node:path";
import { Command } from "commander";
import { databaseOption, defaultDatabase, givenDatabase, NO_DATABASE } from "./database-flag.ts";
import { examples, notEmpty } from "./flags.ts";

interface Flags {
  readonly database?: string;
}

export function databaseCommand(): Command {
  const source = "the SQLite file to read; by default, the file that zmeika serve uses";
  return new Command("database")
    .description("back up a server's SQLite file, or move it to Postgres")
    .addCommand(
      new Command("backup")
        .description("copy the database to a new file; the server may keep running")
        .argument("<file>", "the name of the new file", notEmpty)
        .addOption(databaseOption(source))
        .action(backup),
    )
    .addCommand(
      new Command("move")
        .description("copy all data into an empty Postgres database; stop the server first")
        .argument("<url>", "postgres://user:password@host/database")
        .addOption(databaseOption(source))
        .action(move),
    )
    .addHelpText(
      "after",
      examples(
        "zmeika database backup monday.sqlite",
        "zmeika database move postgres://zmeika@127.0.0.1/zmeika",
      ),
    );
}

function sourceOf({ database }: Flags): string {
  const given = givenDatabase(database);
  if (given === NO_DATABASE) throw new Error("--database (DATABASE_URL) is none. Give the SQLite file.");
  return given ?? defaultDatabase();
}

async function backup(copy: string, flags: Flags): Promise<void> {
  const { backUp } = await import("@zmeika/server/transfer");
  await backUp(sourceOf(flags), resolve(copy));
  console.log(`Backed up ${sourceOf(flags)} to ${resolve(copy)}. To use the copy, give it as --database.`);
}

async function move(url: string, flags: Flags): Promise<void> {
  const { moveToPostgres } = await import("@zmeika/server/transfer");
  const { players = 0, matches = 0 } = await moveToPostgres(sourceOf(flags), url.trim());
  console.log(
    `Moved ${sourceOf(flags)}. Players: ${players}. Matches: ${matches}.\nStart the server with that URL as --database. The SQLite file has not been deleted.`,
  );
}
