import type { Field } from "@zmeika/rules";
import { DirectionalLight, Group, HemisphereLight, Mesh, MeshLambertMaterial } from "three";
import { GARDEN } from "../palette.ts";
import type { Detail } from "./detail.ts";
import { createLawn } from "./lawn.ts";
import { masonryGeometry } from "./masonry.ts";
import { Resources } from "./resources.ts";
import { createTiles } from "./tiles.ts";

function createMoon({ width, height }: Field, detail: Detail): DirectionalLight {
  const moon = new DirectionalLight(GARDEN.moonlight, 2.3);
  const reach = Math.hypot(width, height) / 2 + 1.5;
  // Opposite the camera, so that a highlight runs along a snake's back whichever way it lies.
  moon.position.set(-0.25, 1, -0.5).setLength(2 * reach);
  moon.castShadow = detail.shadowMapSize > 0;
  moon.shadow.mapSize.setScalar(detail.shadowMapSize);
  moon.shadow.radius = 3;
  moon.shadow.intensity = 0.85;
  Object.assign(moon.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    near: reach,
    far: 3 * reach,
  });
  return moon;
}

/** Everything that stands still, built for one size of field. */
export class Garden {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #field: Field;

  constructor(field: Field, detail: Detail) {
    const resources = this.#resources;
    this.#field = field;
    const masonry = new Mesh(
      resources.keep(masonryGeometry(field)),
      resources.keep(new MeshLambertMaterial({ vertexColors: true })),
    );
    masonry.castShadow = true;
    const moon = resources.keep(createMoon(field, detail));
    this.object.add(
      createTiles(field, detail, resources),
      masonry,
      createLawn(field, resources),
      moon,
      moon.target,
    );
    this.object.position.set((field.width - 1) / 2, 0, (field.height - 1) / 2);

    // A sky light shines from where it is in the world, so it must be straight above the world's origin.
    const sky = resources.keep(new HemisphereLight(GARDEN.skylight, GARDEN.groundlight, 1.9));
    sky.position.sub(this.object.position);
    this.object.add(sky);
  }

  fits({ width, height }: Field): boolean {
    return width === this.#field.width && height === this.#field.height;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }
}
