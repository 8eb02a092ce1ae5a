import assert from "node:assert/strict";
import { mock } from "node:test";
import { ProbeSchedule } from "@zmeika/client";

describe("asking for the time", () => {
  beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
  afterEach(() => mock.timers.reset());

  it("breaks every silence before the server would ping, and leaves that to orders while they come", () => {
    let asked = 0;
    const probes = new ProbeSchedule(() => asked++);
    for (let second = 1; second <= 3; second++) {
      mock.timers.tick(1090);
      assert.equal(asked, second);
    }
    for (let order = 0; order < 5; order++) {
      mock.timers.tick(500);
      probes.afterOrder();
    }
    probes.stop();
    mock.timers.tick(5000);
    assert.equal(asked, 3);
  });
});
