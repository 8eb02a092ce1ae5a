import { BufferGeometry, Float32BufferAttribute, Group, Mesh } from "three";
import { marksMaterial } from "../map/floor-marks.ts";
import type { Resources } from "../resources.ts";
import type { SceneContext } from "../scene-context.ts";
import { Air } from "./air.ts";
import { creatureMaterial } from "./creatures.ts";
import { groundMaterial, propMaterial } from "./materials.ts";
import { moteMaterial } from "./motes.ts";
import { casterMaterial } from "./shadows.ts";
import { trackMaterial } from "./tracks.ts";

/** Returns an empty mesh for each of a terrain's materials. Their shaders stay compiled while these meshes exist. */
export function terrainSamples({ detail, sprites }: SceneContext, resources: Resources): Group {
  const air = new Air();
  const nothing = resources.keep(
    new BufferGeometry().setAttribute("position", new Float32BufferAttribute(9, 3)),
  );
  nothing.setDrawRange(0, 0);
  const materials = [
    ...[false, true].map((blended) =>
      groundMaterial(air, detail, { cells: 1 }, { map: null, sheen: null }, blended),
    ),
    propMaterial(air, detail),
    creatureMaterial(air),
    moteMaterial(air, sprites),
    casterMaterial(air),
    trackMaterial(null),
    marksMaterial(),
  ];
  return new Group().add(...materials.map((material) => new Mesh(nothing, resources.keep(material))));
}
