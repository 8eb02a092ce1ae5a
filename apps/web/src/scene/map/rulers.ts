import type { Field } from "@zmeika/rules";
import { Group, Mesh, MeshBasicMaterial, PlaneGeometry, type Texture } from "three";
import type { Detail } from "../detail.ts";
import { paintTexture } from "../paint.ts";
import { Resources } from "../resources.ts";

/** The texture for the longest field is at most this many pixels long. */
const LONGEST_TEXTURE = 4000;
const LARGEST_CELL = 64;
/** On a field with a longer side than this, only every fifth cell is numbered, in larger digits. */
const MOST_NUMBERED = 30;

/** Shows the numbers of the columns and rows along the top and left of the field. */
export class Rulers {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #anisotropy: number;
  #drawn = "";

  constructor({ anisotropy }: Detail) {
    this.#anisotropy = anisotropy;
  }

  draw({ width, height }: Field, isShown: boolean): void {
    this.object.visible = isShown;
    if (!isShown || this.#drawn === `${width} ${height}`) return;
    this.#drawn = `${width} ${height}`;
    this.dispose();
    const every = Math.max(width, height) > MOST_NUMBERED ? 5 : 1;
    const breadth = every > 1 ? 3 : 1;
    const beside = -(breadth + 1) / 2;
    this.#add({ width, height: breadth }, true, every).position.set((width - 1) / 2, 0, beside);
    this.#add({ width: breadth, height }, false, every).position.set(beside, 0, (height - 1) / 2);
  }

  dispose(): void {
    this.object.clear();
    this.#resources.dispose();
  }

  #add(size: Field, isAcross: boolean, every: number): Mesh {
    const resources = this.#resources;
    const map = resources.keep(numbers(size, isAcross, every));
    map.anisotropy = this.#anisotropy;
    // The ruler lies at floor height to line up with the cells, so it must be drawn on top of the border.
    const material = resources.keep(
      new MeshBasicMaterial({ map, transparent: true, depthTest: false, fog: false }),
    );
    const mesh = new Mesh(
      resources.keep(new PlaneGeometry(size.width, size.height).rotateX(-Math.PI / 2)),
      material,
    );
    mesh.renderOrder = 1;
    this.object.add(mesh);
    return mesh;
  }
}

function numbers({ width, height }: Field, isAcross: boolean, every: number): Texture {
  const cell = Math.min(LARGEST_CELL, Math.floor(LONGEST_TEXTURE / Math.max(width, height)));
  const [length, breadth] = isAcross ? [width, height] : [height, width];
  return paintTexture(width * cell, height * cell, (pen) => {
    pen.fillStyle = "rgb(7 11 22 / 88%)";
    pen.fillRect(0, 0, width * cell, height * cell);
    pen.font = `bold ${0.68 * breadth * cell}px sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (let index = 0; index < length; index += every) {
      pen.fillStyle = index % (5 * every) === 0 ? "#ffd97a" : "#c9d4e8";
      const along = Math.max(index + 0.5, breadth / 3) * cell;
      const [x, y] = isAcross ? [along, (breadth * cell) / 2] : [(breadth * cell) / 2, along];
      pen.fillText(String(index), x, y);
    }
  });
}
