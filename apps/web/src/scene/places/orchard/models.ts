import { type BufferGeometry, CircleGeometry } from "three";
import { noise, rgb } from "../../paint.ts";
import {
  ball,
  box,
  bright,
  leaf,
  model,
  pair,
  part,
  post,
  rock,
  darkAtBase,
  times,
  lathe,
} from "../../terrain/models.ts";
import { bush, puff } from "../../terrain/plants.ts";

export const WOOD = "#b8834c";
const BARK = "#7a5434";
/** Each row holds the position and the size of one of a tree's crowns. */
const CROWNS = [
  [0, 0.98, 0, 0.66],
  [0.44, 0.7, 0.14, 0.52],
  [-0.4, 0.74, 0.2, 0.5],
  [-0.02, 0.72, -0.42, 0.5],
] as const;

/** A tree is about 1.7 units tall. Its fruit is never red, so that only the apple is red. */
export function tree(colour: string, fleck: string, isRich: boolean, fruit?: string): BufferGeometry {
  const crown = isRich ? bush(colour, 110, fleck) : puff(colour, fleck);
  const crowns = CROWNS.map(([x, y, z, size], index) =>
    crown.clone().rotateY(index).scale(size, size, size).translate(x, y, z),
  );
  const hanging = CROWNS.flatMap(([x, y, z, size]) =>
    times(fruit ? (isRich ? 6 : 3) : 0, (index) =>
      ball(0.055, isRich ? 5 : 3, bright(fruit ?? colour, 1.15))
        .translate(0, 0.84 * size, 0)
        .rotateZ(0.4 + noise(index, x))
        .rotateY(index * 2.4 + 9 * z)
        .translate(x, y + 0.25 * size, z),
    ),
  );
  const trunk = lathe(
    [
      [0.19, 0],
      [0.11, 0.14],
      [0.085, 0.6],
      [0.07, 1.1],
    ],
    6,
    darkAtBase(BARK, 0.8),
  );
  const boughs = pair((side) =>
    post(0.055, 0.035, 0.55, 4, BARK)
      .rotateZ(0.8 * side)
      .translate(0, 0.45, 0.03),
  );
  return model(trunk, boughs, crowns, hanging);
}

export function riverStone(detail: number): BufferGeometry {
  return rock(detail, darkAtBase("#c4c0b4", 0.65)).scale(1, 0.7, 1);
}

export function lilyPad(isInBloom: boolean): BufferGeometry {
  const pad = part(new CircleGeometry(0.5, 9, 0, 5.8).rotateX(-Math.PI / 2), ({ x, z }) =>
    bright("#58b848", 0.75 + 0.7 * Math.hypot(x, z)),
  );
  const petals = times(isInBloom ? 11 : 0, (petal) =>
    leaf(0.36 - 0.014 * petal, 0.1, petal < 6 ? "#ffb8d8" : "#fff4f8")
      .rotateZ(0.3 + 0.07 * petal)
      .rotateY(petal * 2.4)
      .translate(0, 0.06, 0),
  );
  return model(pad, petals).translate(0, 0.03, 0);
}

/** Builds a border post with a cap. Its origin is at the height of the floor. */
export function fencePost(): BufferGeometry {
  return model(
    box(0.5, 1.25, 0.5, darkAtBase(WOOD, 0.6)),
    post(0.45, 0, 0.22, 4, "#f8f0dc").translate(0, 1.25, 0),
  ).translate(0, -0.6, 0);
}

/** Builds an arch of planks along x, centred on the origin. */
export function bridge(length: number): BufferGeometry {
  const count = Math.round(length / 0.42);
  const arched = (piece: BufferGeometry, index: number): BufferGeometry => {
    const along = (2 * index) / (count - 1) - 1;
    return piece.rotateZ((-3.2 * along) / length).translate((along * length) / 2, 0.8 * (1 - along ** 2), 0);
  };
  return model(
    times(count, (index) => arched(box(0.39, 0.1, 1.7, bright(WOOD, 1 + 0.25 * noise(index))), index)),
    ...pair((side) =>
      times(count, (index) => {
        const rail = box(0.48, 0.1, 0.12, "#f8f0dc").translate(0, 0.62, 0.8 * side);
        return arched(
          index % 3 ? rail : model(rail, box(0.12, 0.78, 0.14, "#f8f0dc").translate(0, 0, 0.8 * side)),
          index,
        );
      }),
    ),
  );
}

export function beehive(colour: string): BufferGeometry {
  return model(
    times(3, (tier) =>
      box(0.72, 0.22, 0.72, tier % 2 ? "#fff4dc" : colour).translate(0, 0.15 + 0.235 * tier, 0),
    ),
    box(0.6, 0.15, 0.6, BARK),
    box(0.26, 0.06, 0.02, "#30200c").translate(0, 0.22, 0.365),
    post(0.66, 0, 0.3, 4, WOOD).translate(0, 0.85, 0),
  );
}

export function basket(fruit: string): BufferGeometry {
  const heap = times(7, (index) =>
    ball(0.15, 6, fruit)
      .translate(index ? 0.26 : 0, index ? 0.45 : 0.58, 0)
      .rotateY(index * 1.05),
  );
  return model(
    lathe(
      [
        [0.32, 0],
        [0.46, 0.4],
        [0.5, 0.46],
        [0.42, 0.44],
        [0, 0.4],
      ],
      9,
      darkAtBase("#d0a060", 0.7, 0.45),
    ),
    heap,
  );
}

export function duck(body: string, head: string): BufferGeometry {
  return model(
    ball(0.3, 7, body).scale(1.4, 0.8, 1).translate(0, 0.1, 0),
    post(0.14, 0, 0.3, 4, body).rotateZ(1).translate(-0.32, 0.16, 0),
    ball(0.17, 7, head).translate(0.3, 0.42, 0),
    ball(0.09, 5, "#ff9820").scale(1.6, 0.45, 1).translate(0.5, 0.39, 0),
    pair((side) => ball(0.03, 3, "#101010").translate(0.38, 0.5, 0.11 * side)),
  );
}

/** The carp is flat and bluish, because it is seen through the water. */
export function carp(): BufferGeometry {
  const scales = ({ x, z }: { x: number; z: number }): ReturnType<typeof rgb> =>
    rgb(Math.sin(9 * x + 8 * z) > 0 ? "#f09048" : "#e0f4f0");
  return model(
    ball(0.16, 8, scales)
      .rotateZ(Math.PI / 2)
      .scale(3, 0.1, 1),
    pair((side) =>
      leaf(0.34, 0.09, "#f0b880")
        .scale(1, 0.1, 1)
        .rotateY(Math.PI + 0.4 * side)
        .translate(-0.42, 0.01, 0),
    ),
  );
}

/** The orchard's monument is a dovecote. */
export function monument(colour: string): BufferGeometry {
  return model(
    post(0.1, 0.08, 0.4, 5, BARK),
    box(0.56, 0.42, 0.56, "#fff4dc").translate(0, 0.35, 0),
    ball(0.11, 6, "#30200c").scale(1, 1, 0.2).translate(0, 0.55, 0.28),
    post(0.58, 0, 0.4, 4, colour).translate(0, 0.76, 0),
  );
}
