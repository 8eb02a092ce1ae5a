import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GameServer } from "@zmeika/client";
import { runCli, until } from "@zmeika/testkit";

const ON_LOOPBACK = ["host", "--host", "127.0.0.1", "--port", "0"];

describe("zmeika host", () => {
  it("prints its address and a QR code, opens a game in the browser, and warns before it ends other people's", async () => {
    const folder = await mkdtemp(join(tmpdir(), "zmeika-"));
    const browser = join(folder, "browser");
    const opened = join(folder, "opened");
    await writeFile(browser, `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
    // With no desktop entries to find, xdg-open falls back on BROWSER.
    const noDesktop = Object.fromEntries(
      ["DATA_HOME", "DATA_DIRS", "CONFIG_HOME", "CONFIG_DIRS"].map((name) => [`XDG_${name}`, folder]),
    );
    const host = runCli(ON_LOOPBACK, {
      ...noDesktop,
      DISPLAY: ":99",
      BROWSER: browser,
      XDG_CURRENT_DESKTOP: "X-Generic",
    });
    try {
      const url = await until(() => readFile(opened, "utf8").catch(() => ""));
      const origin = await until(() => /ready at (\S+)/.exec(host.output())?.[1]);
      assert.equal(url, `${origin}/#/play\n`);
      assert.match(host.output(), /[▀▄█ ]{25}/);

      const [, password] = /password (\S+)\)/.exec(host.output());
      const moderation = (headers = {}) =>
        fetch(`${origin}/monitor/moderation/api`, {
          headers: { authorization: `Basic ${btoa(`a:${password}`)}`, ...headers },
        });
      assert.deepEqual(
        [(await moderation()).ok, (await moderation({ "x-forwarded-for": "192.0.2.1" })).ok],
        [true, false],
      );

      const friend = await new GameServer(origin).joinOrCreate("match");
      host.child.kill("SIGINT");
      await until(() => host.output().includes("1 person is playing"));
      assert.equal((await fetch(`${origin}/healthz`)).status, 200);
      assert.equal(await host.stop(), 0);
      await until(() => friend.connection === "shutdown");
    } finally {
      host.child.kill("SIGKILL");
      await rm(folder, { recursive: true });
    }
  });

  it("says so when there is neither a display nor a terminal", async () => {
    const host = runCli([...ON_LOOPBACK, "--terminal"]);
    assert.equal(await host.exited, 1);
    assert.match(host.output(), /no terminal to play in/);
  });
});
