import assert from "node:assert/strict";
import { systemClock } from "../src/platform/rooms/clock.ts";

describe("the system clock", () => {
  it("runs the tasks of one moment in order, but for those that are cancelled, even by one of them", async () => {
    const time = systemClock.now() + 5;
    const ran: string[] = [];
    const at = (name: string, also = () => {}) => systemClock.at(time, () => (ran.push(name), also()));
    at("alone and cancelled")();
    at("first", () => cancelThird());
    at("second")();
    const cancelThird = at("third");
    await new Promise<void>((resolve) => at("last", resolve));
    assert.deepEqual(ran, ["first", "last"]);
  });
});
