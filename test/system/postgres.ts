import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { daemon, freePort, locate, until } from "@zmeika/testkit";
import pg from "pg";

export const POSTGRES_PASSWORD = "never-in-a-log";
const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

/** A real Postgres on loopback, for the tests of one `describe`. */
export function usePostgres() {
  let folder = "";
  let port = 0;
  let running: ReturnType<typeof daemon>;
  let databases = 0;
  const urlOf = (name: string) => `postgres://zmeika:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${name}`;
  const run = async (text: string) => {
    const client = new pg.Client(urlOf("postgres"));
    await client.connect();
    return client.query(text).finally(() => client.end());
  };
  const postgres = {
    stop: () => running.stop(),
    async start() {
      await running.start();
      await until(() => run("select 1").catch(() => null), "Postgres to start");
    },
    /** The URL of an empty database. */
    async fresh() {
      await run(`create database test${++databases}`);
      return urlOf(`test${databases}`);
    },
  };

  before(async () => {
    const own = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
    // Postgres refuses to run as root.
    const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    [folder, port] = [mkdtempSync(join(tmpdir(), "zmeika-")), await freePort()];
    if (user.uid) chownSync(folder, NOBODY, NOBODY);
    const options = { ...user, cwd: folder };
    execFileSync(
      locate("initdb", own),
      ["-D", "data", "-U", "zmeika", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
      options,
    );
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F"];
    running = daemon(locate("postgres", own), flags, port, { ...options, killSignal: "SIGINT" });
    await postgres.start();
  });
  after(async () => {
    await running?.stop();
    rmSync(folder, { recursive: true });
  });
  return postgres;
}
