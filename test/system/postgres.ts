import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Daemon,
  daemon,
  freePort,
  makeCertificate,
  POSTGRES_USER,
  postgresIn,
  until,
} from "@zmeika/testkit";
import pg from "pg";

export const POSTGRES_PASSWORD = "never-in-a-log";

/** Runs statements on a connection of their own, and returns the rows of a single statement. */
export async function runSql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export function onPort(url: string, port: number | string): string {
  return Object.assign(new URL(url), { port }).href;
}

/** A real Postgres on loopback, for the tests of one `describe`. */
export function usePostgres() {
  let folder = "";
  let port = 0;
  let running: Daemon & { port: number };
  let databases = 0;
  const urlOf = (name: string) => `postgres://zmeika:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${name}`;
  const run = (text: string) => runSql(urlOf("postgres"), text);
  const poolers: Daemon[] = [];
  const postgres = {
    stop: () => running.stop(),
    start: () => running.start(),
    /** The URL of an empty database. */
    async fresh() {
      const name = `test${++databases}`;
      await run(`create database ${name}`);
      return urlOf(name);
    },
    async freshIn(encoding: string) {
      const name = `test${++databases}`;
      await run(`create database ${name} encoding '${encoding}' template template0`);
      return urlOf(name);
    },
    /** Switches TLS on, with a certificate for `localhost` only. Returns the certificate's file. */
    async offerTls() {
      const certificate = makeCertificate(join(folder, "certs"), "DNS:localhost");
      const key = join(folder, "certs/privkey.pem");
      if (POSTGRES_USER.uid) chownSync(key, POSTGRES_USER.uid, POSTGRES_USER.gid);
      for (const [name, value] of Object.entries({
        ssl_cert_file: certificate,
        ssl_key_file: key,
        ssl: "on",
      }))
        await run(`alter system set ${name} = '${value}'`);
      await run("select pg_reload_conf()");
      await until(async () => (await run("show ssl"))[0].ssl === "on");
      return certificate;
    },
    /** Starts a real PgBouncer that has its default settings, apart from the given lines. Returns its port. */
    async pooler(...settings: string[]) {
      const own = await freePort();
      const file = join(folder, `pgbouncer-${own}.ini`);
      const users = join(folder, "users.txt");
      writeFileSync(users, `"zmeika" "${POSTGRES_PASSWORD}"`);
      const place = [
        "listen_addr = 127.0.0.1",
        `listen_port = ${own}`,
        "unix_socket_dir =",
        `auth_file = ${users}`,
      ];
      writeFileSync(
        file,
        ["[databases]", `* = host=127.0.0.1 port=${port}`, "[pgbouncer]", ...place, ...settings].join("\n"),
      );
      // Newer versions wait for their clients after SIGTERM.
      poolers.push(
        daemon("pgbouncer", [file], own, { ...POSTGRES_USER, cwd: folder, killSignal: "SIGKILL" }),
      );
      await poolers.at(-1).start();
      return own;
    },
  };

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "zmeika-"));
    running = await postgresIn(folder, ["-F"]);
    port = running.port;
    await postgres.start();
  });
  after(async () => {
    for (const pooler of poolers) await pooler.stop();
    await running?.stop();
    rmSync(folder, { recursive: true });
  });
  return postgres;
}
