import assert from "node:assert/strict";
import { Uploads } from "../../src/scene/uploads.ts";

describe("uploads", () => {
  function busyGpu() {
    const gl = {
      UNSIGNALED: 1,
      status: 1,
      fenceSync: () => ({}),
      getSyncParameter: () => gl.status,
      flush() {},
      deleteSync() {},
    };
    return { gl, uploads: new Uploads(gl as never) };
  }

  it("go on at once while there is room, and otherwise wait until the GPU has caught up", () => {
    const { gl, uploads } = busyGpu();
    assert.equal(uploads.roomFor(5e6).next().done, true);
    const second = uploads.roomFor(5e6);
    assert.deepEqual([second.next().value, second.next().value], ["wait", "wait"]);
    gl.status = 2;
    assert.equal(second.next().done, true);
    gl.status = 1;
    assert.deepEqual([uploads.roomFor(2e6).next().done, uploads.roomFor(2e6).next().done], [true, false]);
  });

  it("do not wait for a context that is lost", () => {
    const { gl, uploads } = busyGpu();
    const steps = uploads.roomFor(2e7);
    assert.equal(steps.next().value, "wait");
    gl.status = null;
    assert.equal(steps.next().done, true);
  });
});
