import assert from "node:assert/strict";
import { Color } from "three";
import { Particles, type Spray } from "../../src/scene/effects/particles.ts";

const SPRAY: Spray = { shape: "scale", size: 1, speed: 6, lift: 7, gravity: 22, life: 2 };

function heightsAt(particles: Particles, nowMs: number): number[] {
  const heights: number[] = [];
  particles.draw({ stand: (_shape, _x, y) => void heights.push(y) }, nowMs);
  return heights;
}

describe("particles", () => {
  it("wait for their moment, stay above the floor, and go", () => {
    const particles = new Particles();
    particles.emit(SPRAY, 10, { x: 0, y: 0 }, new Color(), 1000);
    assert.deepEqual(heightsAt(particles, 999), []);
    for (let nowMs = 1000; nowMs < 2200; nowMs += 50) {
      assert.equal(heightsAt(particles, nowMs).filter((height) => height > 0).length, 10);
    }
    assert.deepEqual(heightsAt(particles, 3000), []);
  });

  it("are limited in number", () => {
    const particles = new Particles();
    particles.emit(SPRAY, 100_000, { x: 0, y: 0 }, new Color(), 0);
    assert.equal(heightsAt(particles, 1).length, 600);
  });
});
