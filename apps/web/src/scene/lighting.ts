import { Color, Vector3, Vector4 } from "three";
import type { Nature } from "./places/nature.ts";

/** The light on whatever moves. Only its direction and its rim follow the place, so that a colour is the same in all. */
export class Lighting {
  /** Position, then strength. */
  readonly apple = { value: new Vector4() };
  readonly sun = { value: new Vector3(0.36, 0.85, -0.38) };
  readonly rim = { value: new Color(0.45, 0.7, 1) };
  /** 1 where the floor is pale. */
  readonly pale = { value: 0 };
  /** Multiplies the width of outlines, which are to be a few pixels however close the camera is. */
  readonly edge = { value: 1 };

  settleOn(place: Nature | null): void {
    this.pale.value = Number(place?.isPale ?? false);
    if (!place) return;
    this.sun.value.set(...place.sun.from).normalize();
    this.rim.value.setRGB(...place.sun.rim);
  }
}
