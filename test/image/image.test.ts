import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, locate, runProgram, temporaryFolder, until } from "@zmeika/testkit";
import { guest, named } from "../support/players.ts";
import { buildContainer } from "./buildah.ts";

describe("the image", () => {
  let container: ReturnType<typeof buildContainer>;
  let port: number;
  let volume: string;
  const teardowns: (() => unknown)[] = [];
  before(async () => {
    container = buildContainer();
    port = await freePort();
  });
  beforeEach(() => (volume = newVolume()));
  afterEach(async () => {
    for (const teardown of teardowns.splice(0)) await teardown();
  });

  /** Docker gives a new volume the owner and the permissions of the image's folder. */
  function newVolume(): string {
    assert.deepEqual(Object.keys(container.config.Volumes), ["/data"]);
    const folder = join(temporaryFolder(), "data");
    execFileSync("cp", ["-a", join(container.root, "data"), folder]);
    return folder;
  }
  /** The container shares this computer's network, so the server is kept on loopback. */
  const inside = (command: string[]) =>
    container.argumentsFor(
      [`--volume=${volume}:/data`, "--env=ZMEIKA_HOST=127.0.0.1", `--env=PORT=${port}`],
      command,
    );
  const runInside = (command: string[], input?: Buffer) =>
    spawnSync(locate("buildah"), inside(command), { input, maxBuffer: Infinity });

  async function start() {
    const command = [...container.config.Entrypoint, ...container.config.Cmd];
    const running = runProgram(locate("buildah"), inside(command));
    const isRunning = () => running.child.exitCode === null;
    await until(() => !isRunning() || running.output().includes("ready at"));
    assert.ok(isRunning(), running.output());
    // Docker sends its signals to the first process that the container starts.
    let pid = running.child.pid;
    while (readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("buildah"))
      pid = Number(execFileSync(locate("pgrep"), ["--oldest", "--parent", `${pid}`]));
    const stop = (signal: NodeJS.Signals) => {
      if (isRunning()) process.kill(pid, signal);
      return running.exited;
    };
    teardowns.push(() => stop("SIGKILL"));
    return { origin: `http://127.0.0.1:${port}`, pid, stop };
  }

  it("serves the page as the user node, who cannot change the program", async () => {
    const { origin, pid } = await start();
    assert.match(await (await fetch(origin)).text(), /<html/);
    assert.match(readFileSync(`/proc/${pid}/status`, "utf8"), /^Uid:(\s+1000){4}$/m);
    const { uid, mode } = statSync(join(volume, "zmeika/zmeika.sqlite"));
    assert.deepEqual([uid, mode & 0o777], [1000, 0o600]);
    const writable = runInside(["find", "/app", "-writable"]);
    assert.deepEqual([writable.status, `${writable.stdout}`], [0, ""]);
  });

  it("passes its health check only while the server runs", async () => {
    const [form, ...check] = container.config.Healthcheck.Test;
    const server = await start();
    assert.deepEqual([form, runInside(check).status], ["CMD", 0]);
    await server.stop("SIGKILL");
    assert.equal(runInside(check).status, 1);
  });

  it("finishes a match after SIGTERM, and still has it after a restart", async () => {
    const { origin, stop } = await start();
    const ann = await named(origin, "Ann");
    const first = await ann.create("match", { players: 2, duration: 10 });
    const second = await (await named(origin, "Bob")).join("match", first.id);
    teardowns.unshift(() => Promise.all([first.leave(), second.leave()]));
    await until(() => first.game.phase === "running");
    const { matchId } = first.game;
    assert.equal(await stop("SIGTERM"), 0);

    await start();
    assert.equal((await ann.api.storedMatch(matchId)).reason, "time");
  });

  it("backs up and restores through a pipe, and writes nowhere but in its volume", async () => {
    const before = join(temporaryFolder(), "before");
    writeFileSync(before, "");
    const database = [...container.config.Entrypoint, "database"];
    const { origin, stop } = await start();
    await named(origin, "Ann");
    const backup = runInside([...database, "backup", "-"]);
    assert.equal(backup.status, 0, `${backup.stderr}`);
    await stop("SIGTERM");

    volume = newVolume();
    const restore = runInside([...database, "restore", "-"], backup.stdout);
    assert.equal(restore.status, 0, `${restore.stderr}`);
    await start();
    assert.equal((await guest(origin).api.profile("Ann")).name, "Ann");
    assert.equal(`${execFileSync("find", [container.root, "-uid", "1000", "-newer", before])}`, "");
    for (const folder of ["tmp", "var/tmp"])
      assert.ok(statSync(join(container.root, folder)).mtimeMs < statSync(before).mtimeMs);
  });
});
