import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { spawnServer } from "@zmeika/testkit";
import type { LoadReport } from "../src/load/run-load.ts";

const SCRIPT = fileURLToPath(new URL("../src/load/main.ts", import.meta.url));

function loadtest(...args: string[]) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, ["--import", "tsx", SCRIPT, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

describe("the load test", () => {
  it("plays against a server of its own, and reports as JSON", async () => {
    const { code, stdout, stderr } = await loadtest("--players", "6", "--duration", "2", "--json");
    assert.equal(code, 0, stdout + stderr);
    const report = JSON.parse(stdout) as LoadReport;
    assert.deepEqual(report.players, { wanted: 6, joined: 6, lost: 0 });
    assert.ok(report.turnLatencyMs.count > 0 && report.perSecond.bytes > 0);
    assert.ok(report.server && report.server.memoryMb > 0);
    assert.match(stderr, /of 6 players/);
  });

  it("fails with the refusal of a given server", async () => {
    const server = await spawnServer(["--players-range", "1-2"]);
    const { code, stdout } = await loadtest("--players", "8", "--server", server.origin);
    await server.stop();
    assert.equal(code, 1);
    assert.match(stdout, /2 × players must be/);
  });

  it("names a bad flag and its range", async () => {
    const { code, stderr } = await loadtest("--players", "many");
    assert.equal(code, 1);
    assert.match(stderr, /--players.*whole number from 1 to 10000/);
  });
});
