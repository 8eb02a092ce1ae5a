import assert from "node:assert/strict";
import { Link } from "../src/connection/link.ts";

describe("a link", () => {
  it("asks for the time only so often in a row, though the server's clock jumps at every answer", () => {
    const handlers = new Map<string, (value: number) => void>();
    let asked = 0;
    let onLeave: (code: number) => void;
    const link = new Link({
      reconnection: {},
      connection: { close: () => undefined },
      onStateChange: Object.assign(() => undefined, { clear: () => undefined }),
      onMessage: (type, handler) => handlers.set(type, handler),
      onLeave: (handler) => (onLeave = handler),
      send: () => asked++,
    } as never);
    for (let answered = 0; answered < Math.min(asked, 200); answered++)
      handlers.get("clock")(1000 * answered);
    onLeave(4000);
    assert.equal(asked, 8);
    return link.ready;
  });
});
