import assert from "node:assert/strict";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import {
  COMMAND,
  freePort,
  locate,
  runCli,
  runProgram,
  type RunningProcess,
  spawnServer,
  until,
} from "@zmeika/testkit";
import { folderWith } from "../support/folders.ts";
import { guest, named } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";

describe("a server that starts", () => {
  const teardowns = useTeardowns();
  function kept<Running extends RunningProcess>(running: Running) {
    teardowns.push(() => running.child.kill("SIGKILL"));
    return running;
  }
  async function failureOf(running: RunningProcess) {
    kept(running);
    await until(() => running.child.exitCode !== null || running.output().includes("ready at"));
    assert.equal(running.child.exitCode, 1, running.output());
    await running.exited;
    return running.output();
  }

  it("answers the requests that arrive as soon as its port is open", async () => {
    const port = await freePort();
    // With Redis, more is loaded after the port has opened. Nothing needs to listen at that address.
    const redis = `redis://127.0.0.1:${await freePort()}`;
    const server = kept(runCli(["serve", "--port", `${port}`, "--redis", redis]));
    const ask = async (head: string) => {
      for (;;) {
        assert.equal(server.child.exitCode, null, server.output());
        const socket = connect(port, "127.0.0.1");
        if (!(await once(socket, "connect").catch(() => null))) continue;
        socket.write(`GET ${head}\r\nHost: localhost\r\n\r\n`);
        const [answer] = await once(socket, "data", { signal: AbortSignal.timeout(45_000) });
        socket.destroy();
        return `${answer}`;
      }
    };
    const [health, upgrade] = await Promise.all([
      ask("/healthz HTTP/1.1"),
      ask("/nowhere HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket"),
    ]);
    assert.match(health, /^HTTP\/1.1 200/);
    assert.match(upgrade, /noRoomAtAddress/);
  });

  it("does not share a SQLite file silently, and takes it over at once after SIGKILL", async () => {
    const home = folderWith({});
    const env = { DATABASE_URL: "", XDG_DATA_HOME: home, HOME: home };
    const first = kept(await spawnServer([], env));
    await named(first.origin, "Ann");
    assert.doesNotMatch(first.output(), /Another/);
    assert.match(
      await failureOf(runCli(["serve", "--port", "0"], env)),
      /Another Zmeika server is already using.*--database/,
    );

    const host = kept(
      runCli(["host", "--host", "127.0.0.1", "--port", "0"], {
        ...env,
        DISPLAY: ":99",
        BROWSER: "true",
        XDG_CURRENT_DESKTOP: "X-Generic",
      }),
    );
    await until(() => /There is no database.*\nAnother Zmeika server/.test(host.output()));

    first.child.kill("SIGKILL");
    await first.exited;
    const next = kept(await spawnServer([], env));
    assert.equal((await guest(next.origin).api.profile("Ann")).name, "Ann");

    const link = join(home, "link.sqlite");
    symlinkSync(/^Database: (.*)/m.exec(next.output())[1], link);
    const sharing = kept(await spawnServer(["--database", link]));
    assert.match(sharing.output(), /Another Zmeika server is already using/);
    await next.stop();
    assert.match(await failureOf(runCli(["serve", "--port", "0"], env)), /Another Zmeika server/);
  });

  const serveNewFile = () => [
    COMMAND,
    "serve",
    "--port",
    "0",
    "--database",
    join(folderWith({}), "zmeika.sqlite"),
  ];

  it("says that the disk is full", async () => {
    const limited = runProgram(locate("prlimit"), ["--fsize=4096", process.execPath, ...serveNewFile()]);
    assert.match(await failureOf(limited), /the disk is full\. Free some space in/);
  });

  it("says what to do on Windows on Arm, for which libsql has no binary", async () => {
    const pretend = `Object.defineProperties(process, { platform: { value: "win32" }, arch: { value: "arm64" } })`;
    const server = runProgram(process.execPath, [
      "--import",
      `data:text/javascript,${pretend}`,
      ...serveNewFile(),
    ]);
    assert.match(await failureOf(server), /win32-arm64.*Install the x64 version of Node\.js.*--database/);
  });
});
