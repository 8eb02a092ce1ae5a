import { PerspectiveCamera } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Orbit } from "../../scene/stage.ts";

const ZOOMS = { least: 0.7, most: 8 };
/** A tilt is measured from here. */
const START = Math.PI / 2 - 0.7;
const FURTHEST_MOVE = 0.5;

export interface OrbitInput {
  zoomBy(factor: number): void;
  turnBy(angle: number): void;
  reset(): void;
  dispose(): void;
}

/**
 * Reads drags, pinches and the wheel on an element. The library moves a dummy camera, because the real camera follows
 * its shot.
 */
export function followOrbit(element: HTMLElement, report: (orbit: Orbit) => void): OrbitInput {
  const standIn = new PerspectiveCamera();
  standIn.position.setFromSphericalCoords(1, START, 0);
  const controls = Object.assign(new OrbitControls(standIn, element), {
    minDistance: 1 / ZOOMS.most,
    maxDistance: 1 / ZOOMS.least,
    minPolarAngle: 0.05,
    maxPolarAngle: START + 0.75,
    maxTargetRadius: FURTHEST_MOVE * Math.SQRT2,
    screenSpacePanning: false,
    rotateSpeed: 0.5,
  });
  controls.addEventListener("change", () =>
    report({
      turn: controls.getAzimuthalAngle(),
      tilt: START - controls.getPolarAngle(),
      zoom: 1 / controls.getDistance(),
      aside: controls.target.x,
      back: controls.target.z,
    }),
  );
  return {
    zoomBy: (factor) => controls.dollyIn(1 / factor),
    turnBy: (angle) => controls.rotateLeft(angle),
    reset: () => controls.reset(),
    dispose: () => controls.dispose(),
  };
}
