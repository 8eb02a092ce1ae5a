import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Daemon, daemon, freePort, locate } from "../programs.ts";
import { until } from "../until.ts";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

/** Postgres and PgBouncer refuse to run as root. */
export const POSTGRES_USER: { uid?: number; gid?: number } =
  process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

export function postgresProgram(name: string): string {
  return locate(
    name,
    existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [],
  );
}

/** Returns a new Postgres on loopback, which lets the user `zmeika` in. It has not been started yet. */
export async function postgresIn(
  folder: string,
  flags: readonly string[] = [],
): Promise<Daemon & { readonly port: number }> {
  const port = await freePort();
  if (POSTGRES_USER.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...POSTGRES_USER, cwd: folder };
  const setup = ["-D", "data", "-U", "zmeika", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(postgresProgram("initdb"), setup, options);
  const address = ["-h", "127.0.0.1", "-p", `${port}`];
  const { start, stop } = daemon(
    postgresProgram("postgres"),
    ["-D", "data", ...address, "-k", "", ...flags],
    port,
    {
      ...options,
      killSignal: "SIGINT",
    },
  );
  const isReady = (): boolean =>
    spawnSync(postgresProgram("pg_isready"), [...address, "-U", "zmeika"]).status === 0;
  return {
    port,
    stop,
    async start() {
      await start();
      await until(isReady, "Postgres to start");
    },
  };
}
