import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { databaseOption, defaultDatabase, givenDatabase, NO_DATABASE } from "./database-flag.ts";
import { examples, notEmpty } from "./flags.ts";

interface Flags {
  readonly database?: string;
  readonly replace?: true;
}

/** In place of a file's name, this means standard input or output. */
const PIPE = "-";

export function databaseCommand(): Command {
  const usual = "by default, the file that zmeika serve uses";
  return new Command("database")
    .description("back up or restore a server's database, or move it from SQLite to Postgres")
    .addCommand(
      new Command("backup")
        .description("copy the database to a new file; the server may keep running")
        .argument("<file>", "the name of the new file, or - for standard output", notEmpty)
        .addOption(databaseOption(`the SQLite file or postgres:// URL to read; ${usual}`))
        .action(backup),
    )
    .addCommand(
      new Command("restore")
        .description("copy a backup into the database, either all of it or nothing; stop the server first")
        .argument("<file>", "the backup, or - for standard input", notEmpty)
        .addOption(databaseOption(`the SQLite file or postgres:// URL to fill; ${usual}`))
        .option("--replace", "delete the data that the database has now")
        .action(restore),
    )
    .addCommand(
      new Command("move")
        .description("copy all data into an empty Postgres database; stop the server first")
        .argument("<url>", "postgres://user:password@host/database")
        .addOption(databaseOption(`the SQLite file to read; ${usual}`))
        .action(move),
    )
    .addHelpText(
      "after",
      examples(
        "zmeika database backup monday.sqlite",
        "zmeika database restore monday.sqlite",
        "zmeika database move postgres://zmeika@127.0.0.1/zmeika",
      ),
    );
}

function locationOf({ database }: Flags): string {
  const given = givenDatabase(database);
  if (given === NO_DATABASE)
    throw new Error("--database (DATABASE_URL) is none. Give a SQLite file or a Postgres URL.");
  return given ?? defaultDatabase();
}

async function backup(file: string, flags: Flags): Promise<void> {
  const { backUp, shownLocation } = await import("@zmeika/server/transfer");
  const location = locationOf(flags);
  if (file !== PIPE) {
    await backUp(location, resolve(file));
    console.log(`Backed up ${shownLocation(location)} to ${resolve(file)}.`);
    return;
  }
  if (process.stdout.isTTY)
    throw new Error("A backup is not text. Send it to a file with >, and give Docker Compose the flag -T.");
  await withScratchFolder(async (folder) => {
    await backUp(location, join(folder, "backup"));
    await pipeline(createReadStream(join(folder, "backup")), process.stdout);
  });
  console.error(`Backed up ${shownLocation(location)}.`);
}

async function restore(file: string, flags: Flags): Promise<void> {
  const transfer = await import("@zmeika/server/transfer");
  const location = locationOf(flags);
  const { players = 0, matches = 0 } = await withScratchFolder(async (folder) => {
    const backup = file === PIPE ? join(folder, "backup") : resolve(file);
    if (file === PIPE) await pipeline(process.stdin, createWriteStream(backup));
    return transfer.restore(backup, location, {
      replace: flags.replace ?? false,
      scratch: join(folder, "scratch"),
    });
  });
  console.log(
    `Restored the backup to ${transfer.shownLocation(location)}. Players: ${players}. Matches: ${matches}.`,
  );
}

async function move(url: string, flags: Flags): Promise<void> {
  const { moveToPostgres } = await import("@zmeika/server/transfer");
  const { players = 0, matches = 0 } = await moveToPostgres(locationOf(flags), url.trim());
  console.log(
    `Moved ${locationOf(flags)}. Players: ${players}. Matches: ${matches}.\nStart the server with that URL as --database. The SQLite file has not been deleted.`,
  );
}

/** The data folder is tried first, because it is the only folder that a read-only container can write to. */
async function withScratchFolder<Value>(task: (folder: string) => Promise<Value>): Promise<Value> {
  const data = dirname(defaultDatabase());
  const folder = await mkdir(data, { recursive: true, mode: 0o700 })
    .then(() => mkdtemp(join(data, "scratch-")))
    .catch(() => mkdtemp(join(tmpdir(), "zmeika-")));
  // Windows cannot delete a file that SQLite has not closed yet, and the task's own outcome matters more.
  const remove = (): Promise<void> =>
    rm(folder, { recursive: true }).catch(() =>
      console.error(`Delete the temporary folder ${folder} yourself.`),
    );
  // The folder holds players' data, so Ctrl-C must not leave it behind.
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => void remove().then(() => process.kill(process.pid, signal)));
  return task(folder).finally(remove);
}
