import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { takeSeat, useSite } from "./site.ts";

/** A gamepad that the test holds, and a count of the notes that the page plays. */
const DEVICES = `
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
`;

describe("devices", () => {
  const site = useSite(["--size", "100x100", "--speed", "2", "--duration", "600", "--players", "1"]);

  it("steer by gamepad and by swipe, and a match is heard", async () => {
    const watcher = await site.connect((server) => server.create("match", { watch: true }));
    const page = await site.open(`#/game/${watcher.id}`, [], { devices: true });
    await page.addInitScript(DEVICES);
    await page.reload();
    await takeSeat(page, "Ada");
    const heads = (direction: string) => until(() => watcher.game.match.snakes[0].heading === direction);

    await page.evaluate("pad.buttons[13].pressed = true");
    await heads("down");
    await page.evaluate("pad.axes[0] = 0.9");
    await heads("right");

    const tab = await page.context().newCDPSession(page);
    await tab.send("Emulation.setTouchEmulationEnabled", { enabled: true });
    const touch = (type: "touchStart" | "touchMove", x: number, y: number) =>
      tab.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    await touch("touchStart", 300, 200);
    await touch("touchMove", 303, 260);
    await heads("down");
    await touch("touchMove", 380, 262);
    await heads("right");
    assert.ok((await page.evaluate<number>("notes")) > 0);
  });
});
