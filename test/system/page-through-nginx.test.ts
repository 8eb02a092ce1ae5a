import assert from "node:assert/strict";
import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shippedNginx, spawnServer, until } from "@zmeika/testkit";
import { click, takeSeat, useSite } from "../browser/site.ts";
import { useFolders } from "../support/folders.ts";
import { useDeployment } from "./deployment.ts";

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

describe("the page behind nginx", () => {
  const deployment = useDeployment();
  const site = useSite({
    get origin() {
      return deployment().origin;
    },
  });

  it("invites without blaming the server, steers, and plays a match to its end", async () => {
    const rival = await deployment().openOn(1, { players: 3, duration: 10, speed: 2, width: 15, height: 15 });
    const page = await site.open(`#/game/${rival.id}`);
    await takeSeat(page, "Ann");
    await click(page, "Invite a friend");
    await page.getByRole("dialog").getByText("an address that they can reach").waitFor();
    await page.keyboard.press("Escape");

    await site.connect((server) => server.join("match", rival.id));
    await page.getByRole("timer").waitFor();
    await page.keyboard.press("ArrowUp");
    await until(() => rival.game.match.snakes[1]?.heading === "up");
    await page.getByText("Time ran out").first().waitFor();
  });
});

describe("a rolling update", () => {
  const folder = useFolders();

  it("serves a page's script, though only one process has it", async () => {
    const other = folder({ "package.json": '{ "type": "module" }' });
    for (const part of ["bin", "dist", "package.json"])
      cpSync(inProject(part), join(other, part), {
        recursive: true,
        filter: (path) => !/assets.index-|dist.types/.test(path),
      });
    symlinkSync(inProject("node_modules"), join(other, "node_modules"));
    const nodes = await Promise.all([spawnServer(), spawnServer([], {}, join(other, "bin/zmeika.js"))]);
    const nginx = await shippedNginx(
      folder({}),
      nodes.map(({ origin }) => origin),
    );
    try {
      await nginx.start();
      const script = readdirSync(inProject("dist/web/assets")).find((name) => /^index-.*\.js$/.test(name));
      const status = async (origin: string, name = script) =>
        (await fetch(`${origin}/assets/${name}`, { method: "HEAD" })).status;
      assert.equal(await status(nodes[1].origin), 404);
      const proxy = `http://127.0.0.1:${nginx.port}`;
      for (let load = 0; load < 20; load++) assert.equal(await status(proxy), 200);
      assert.equal(await status(proxy, "nobody-has-this.js"), 404);
    } finally {
      await Promise.all([nginx.stop(), ...nodes.map((node) => node.stop())]);
    }
  });
});
