import { Color, Vector3, Vector4 } from "three";
import type { Nature } from "./places/nature.ts";

/**
 * The light on moving objects. A place changes only its direction and rim colour, so a snake has the same colour
 * everywhere.
 */
export class Lighting {
  /** The vector holds the position of the apple's light and then its strength. */
  readonly apple = { value: new Vector4() };
  readonly sun = { value: new Vector3(0.36, 0.85, -0.38) };
  readonly rim = { value: new Color(0.45, 0.7, 1) };
  /** This is 1 if the floor is pale, and 0 otherwise. */
  readonly pale = { value: 0 };
  /** This multiplies the width of outlines, so that they stay a few pixels wide when the camera is close. */
  readonly edge = { value: 1 };

  setPlace(place: Nature | null): void {
    this.pale.value = Number(place?.isPale ?? false);
    if (!place) return;
    this.sun.value.set(...place.sun.from).normalize();
    this.rim.value.setRGB(...place.sun.rim);
  }
}
