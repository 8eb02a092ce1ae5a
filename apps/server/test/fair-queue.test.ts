import assert from "node:assert/strict";
import { FairQueue } from "../src/platform/bots/fair-queue.ts";

describe("a fair queue", () => {
  function serve(queue: FairQueue<string>, count: number) {
    const served: string[] = [];
    while (served.length < count) queue.serve((job) => (served.push(job), job === "slow" ? 10 : 1));
    return served;
  }

  it("lets quick jobs pass another owner's backlog", () => {
    const queue = new FairQueue<string>();
    for (let job = 0; job < 50; job++) queue.add("greedy", "slow");
    serve(queue, 5);
    for (let job = 0; job < 3; job++) queue.add("modest", "quick");
    assert.deepEqual(serve(queue, 5), ["slow", "quick", "quick", "quick", "slow"]);
    assert.equal(queue.size, 43);
  });

  it("gives a newcomer no credit for the time before it came", () => {
    const queue = new FairQueue<string>();
    for (let job = 0; job < 200; job++) queue.add("modest", "quick");
    serve(queue, 100);
    for (let job = 0; job < 50; job++) queue.add("greedy", "slow");
    assert.equal(serve(queue, 33).filter((job) => job === "slow").length, 3);
  });
});
