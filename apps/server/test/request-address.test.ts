import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import { SERVER_ITSELF } from "../src/platform/net/address-counts.ts";
import { keepTracking, requestAddress, trackAddress } from "../src/platform/net/request-address.ts";

describe("the address of a request", () => {
  /** Returns the addresses that a handler finds before and after its response has closed. */
  async function addressesAround(writableEnded: boolean) {
    const response = Object.assign(new EventEmitter(), { writableEnded });
    const track = trackAddress({ of: () => "192.0.2.1" } as never);
    const release = keepTracking();
    const found = await new Promise((resolve) =>
      track({} as never, response as never, async () => {
        await setImmediate();
        const before = requestAddress();
        response.emit("close");
        await setImmediate();
        resolve([before, requestAddress()]);
      }),
    );
    release();
    return found;
  }

  it("does not stay with work that goes on after the answer", async () => {
    assert.deepEqual(await addressesAround(true), ["192.0.2.1", SERVER_ITSELF]);
  });

  it("stays with a handler whose client has hung up", async () => {
    assert.deepEqual(await addressesAround(false), ["192.0.2.1", "192.0.2.1"]);
  });
});
