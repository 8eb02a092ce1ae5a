import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { refusalFor } from "@zmeika/protocol";
import { Repeater } from "../src/platform/operations/repeat.ts";

describe("a repeated task", () => {
  it("runs again after a failure, and is stopped only when its run is over", async () => {
    const events = new EventEmitter();
    const steps: string[] = [];
    const repeater = new Repeater(async () => {
      if (steps.push("run") === 1) throw refusalFor("databaseAway");
      events.emit("running");
      await once(events, "finish");
      steps.push("finished");
    }, 0);
    await Promise.all([once(events, "running"), repeater.start()]);
    const stopped = repeater.stop().then(() => steps.push("stopped"));
    await setImmediate();
    events.emit("finish");
    await stopped;
    assert.deepEqual(steps, ["run", "run", "finished", "stopped"]);
  });
});
