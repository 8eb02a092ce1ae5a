import { type BufferGeometry, CatmullRomCurve3, type Color, TubeGeometry, Vector3 } from "three";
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
import { TURQUOISE } from "./surfaces.ts";

export const SANDSTONE = "#dca468";
export const TERRACOTTA = "#b8603a";
const GOLD = "#ffc838";
const LAPIS = "#3860b0";
const BRONZE = "#6c4428";

const band = (radius: number, y: number, colour: string, sides: number): BufferGeometry =>
  post(radius, radius, 0.13, sides, colour).translate(0, y, 0);

/** Builds a column of stone drums. A whole column is 3.6 units tall and has a capital. A lower one is broken off. */
export function column(height: number, sides: number): BufferGeometry {
  const drums = times(Math.ceil(Math.min(height, 2.6) / 0.65), (drum) =>
    post(0.44, 0.42, 0.63, sides, bright(SANDSTONE, 1 + 0.1 * noise(drum, height))).translate(
      0.03 * noise(drum),
      0.25 + 0.64 * drum,
      0,
    ),
  );
  const foot = [box(1.15, 0.26, 1.15, TERRACOTTA), band(0.47, 0.5, TURQUOISE, sides)];
  if (height < 3)
    return model(
      foot,
      drums,
      rock(0, SANDSTONE)
        .scale(0.4, 0.35, 0.45)
        .translate(0.1, 0.2 + 0.64 * drums.length, 0),
    );
  const lotus = ({ x, z }: Vector3): Color =>
    rgb(Math.sin((Math.atan2(z, x) * sides) / 2 + Math.PI / 2) > 0 ? TURQUOISE : "#f8e4b0");
  return model(
    foot,
    drums,
    [TERRACOTTA, GOLD, LAPIS].map((colour, index) => band(0.46, 2.3 + 0.17 * index, colour, sides)),
    lathe(
      [
        [0.42, 2.8],
        [0.52, 3.1],
        [0.76, 3.36],
        [0, 3.37],
      ],
      sides,
      lotus,
    ),
    box(0.78, 0.24, 0.78, bright(SANDSTONE, 1.1)).translate(0, 3.36, 0),
  );
}

export function fallenDrum(sides: number): BufferGeometry {
  return model(post(0.44, 0.44, 0.9, sides, SANDSTONE), band(0.46, 0.2, TURQUOISE, sides))
    .rotateZ(1.45)
    .translate(0.4, 0.25, 0);
}

/** The obelisk is one unit tall. */
export function obelisk(tip: string): BufferGeometry {
  return model(
    box(0.3, 0.07, 0.3, TERRACOTTA),
    post(0.14, 0.095, 0.8, 4, darkAtBase(SANDSTONE, 0.9)).translate(0, 0.07, 0),
    times(5, (mark) =>
      box(0.04 + 0.03 * noise(mark), 0.06, 0.02, TURQUOISE).translate(
        0,
        0.2 + 0.125 * mark,
        0.086 - 0.005 * mark,
      ),
    ),
    post(0.1, 0, 0.14, 4, bright(tip, 1.3)).translate(0, 0.87, 0),
  );
}

/** Builds a statue of a rearing cobra that faces the camera. It is about 3 units tall. */
export function cobra(sides: number): BufferGeometry {
  const coils = times(15, (step) =>
    new Vector3(Math.cos(step * 0.8), 0, Math.sin(step * 0.8))
      .multiplyScalar(0.62 - 0.025 * step)
      .setY(0.75 + 0.035 * step),
  );
  const spine = new CatmullRomCurve3([
    ...coils,
    new Vector3(0, 1.6, 0.1),
    new Vector3(0, 2.3, -0.15),
    new Vector3(0, 2.75, 0.1),
  ]);
  const stone = "#2c6868";
  return model(
    box(1.7, 0.4, 1.7, TERRACOTTA),
    box(1.5, 0.16, 1.5, SANDSTONE).translate(0, 0.4, 0),
    part(new TubeGeometry(spine, 4 * sides, 0.21, Math.ceil(0.6 * sides)), stone),
    ball(0.7, sides, ({ y }) => rgb(Math.sin(14 * y) > 0 ? GOLD : LAPIS))
      .scale(0.95, 1.05, 0.18)
      .rotateX(-0.3)
      .translate(0, 2.3, -0.22),
    ball(0.3, sides, stone).scale(1, 0.7, 1.45).translate(0, 2.82, 0.3),
    pair((side) => ball(0.075, 4, bright(GOLD, 1.8)).translate(0.17 * side, 2.97, 0.45)),
  );
}

/** The gate has two leaning towers, a doorway and a winged sun. It faces the camera and is 13 units wide. */
export function gate(): BufferGeometry {
  const tower = (side: number): BufferGeometry => {
    const tiers = times(7, (tier) => {
      const colour = tier === 2 ? TURQUOISE : tier === 5 ? TERRACOTTA : SANDSTONE;
      return box(
        4.8 - 0.16 * tier,
        0.68,
        3 - 0.14 * tier,
        bright(colour, 0.95 + 0.12 * noise(tier, side)),
      ).translate(0, 0.7 * tier, 0);
    });
    const studs = times(7, (stud) =>
      box(0.3, 0.3, 0.1, stud % 2 ? GOLD : LAPIS).translate(0.56 * (stud - 3), 1.58, 1.36),
    );
    const banners = pair((left) =>
      box(0.55, 1.7, 0.06, "#c03828")
        .rotateX(-0.1)
        .translate(1.1 * left, 2.3, 1.36),
    );
    const roof = [
      box(4.3, 0.3, 2.6, TURQUOISE),
      box(3.9, 0.4, 2.2, bright(SANDSTONE, 1.12)),
      post(1.2, 0, 1.3, 4, GOLD),
    ].map((layer) => layer.translate(0, 4.9, 0));
    return model(tiers, studs, banners, roof).translate(3.9 * side, 0, 0);
  };
  return model(
    pair(tower),
    box(3.4, 3, 1.4, "#301810"),
    pair((side) => box(0.6, 3, 2.2, TERRACOTTA).translate(1.25 * side, 0, 0)),
    box(3.6, 0.9, 2.4, SANDSTONE).translate(0, 3, 0),
    ball(0.32, 8, bright(GOLD, 1.3)).scale(1, 1, 0.3).translate(0, 3.45, 1.22),
    pair((side) =>
      ball(0.6, 6, TURQUOISE)
        .scale(1.1, 0.3, 0.1)
        .translate(0.95 * side, 3.48, 1.22),
    ),
    times(3, (step) =>
      box(3.4 - 0.3 * step, 0.25, 4.6 - 0.7 * step, bright(SANDSTONE, 1.15)).translate(0, 0.25 * step, 0),
    ),
  );
}

/** Builds a bowl of embers at the origin, on a stand that reaches `depth` down. */
export function brazier(depth: number): BufferGeometry {
  return model(
    post(0.78, 0.66, depth - 0.55, 4, TERRACOTTA).translate(0, -depth, 0),
    box(1.06, 0.12, 1.06, SANDSTONE).translate(0, -0.56, 0),
    lathe(
      [
        [0.26, -0.44],
        [0.14, -0.3],
        [0.42, -0.1],
        [0.48, 0.04],
        [0.4, 0.02],
      ],
      8,
      BRONZE,
    ),
    post(0.41, 0, 0.1, 8, bright("#ff6818", 1.8)),
  );
}

export function urn(colour: string, sides: number): BufferGeometry {
  const outline = [
    [0.16, 0],
    [0.34, 0.3],
    [0.38, 0.46],
    [0.37, 0.56],
    [0.15, 0.8],
    [0.22, 0.94],
    [0.15, 0.92],
    [0, 0.7],
  ] as const;
  return lathe(outline, sides, ({ y, x, z }) =>
    rgb(Math.hypot(x, z) < 0.1 ? "#301810" : y > 0.4 && y < 0.6 ? "#f8e4b0" : colour),
  );
}

/** A palm is about 1.5 units tall. */
export function palm(isRich: boolean): BufferGeometry {
  const lean = (height: number): number => 0.16 * height ** 2;
  const trunk = times(7, (ring) =>
    post(0.05, 0.075, 0.21, isRich ? 6 : 4, ring % 2 ? "#98683c" : "#ac7c48").translate(
      lean(0.19 * ring),
      0.19 * ring,
      0,
    ),
  );
  const frond = (index: number): BufferGeometry => {
    const green = bright(index % 2 ? "#48a040" : "#78bc44", 0.9 + 0.2 * noise(index));
    const arc = (share: number): [number, number] => [
      0.78 * share,
      (0.75 - 0.045 * index) * share - 0.62 * share ** 2,
    ];
    const leaflets = isRich
      ? times(14, (leaflet) => {
          const share = 0.12 + 0.125 * (leaflet >> 1);
          return leaf(0.3 - 0.16 * share, 0.04, green)
            .rotateZ(-0.35)
            .rotateY((leaflet % 2 ? 1 : -1) * (1.15 - 0.8 * share))
            .translate(...arc(share), 0);
        })
      : [leaf(0.5, 0.12, green).rotateZ(0.3), leaf(0.5, 0.11, green).rotateZ(-0.35).translate(0.33, 0.12, 0)];
    return model(leaflets).rotateY(index * 2.4);
  };
  const nuts = times(3, (nut) =>
    ball(0.055, 4, BRONZE)
      .translate(0.07, -0.04, 0)
      .rotateY(2.1 * nut),
  );
  return model(trunk, model(times(isRich ? 11 : 8, frond), nuts).translate(lean(1.2), 1.35, 0));
}

export function cactus(sides: number): BufferGeometry {
  const limb = (radius: number, height: number): BufferGeometry =>
    lathe(
      [
        [radius, 0],
        [radius, height - radius],
        [0.7 * radius, height - 0.3 * radius],
        [0, height],
      ],
      sides,
      ({ x, z }) => bright("#58984c", 0.95 + 0.16 * Math.cos((Math.atan2(z, x) * sides) / 2)),
    );
  const arm = (side: number): BufferGeometry =>
    model(
      limb(0.075, 0.32).rotateZ((-side * Math.PI) / 2),
      limb(0.085, 0.38).translate(0.27 * side, -0.04, 0),
    ).translate(0, 0.4 + 0.08 * side, 0);
  return model(limb(0.14, 1), pair(arm), ball(0.06, 4, "#ff78b0").translate(0, 1.01, 0));
}

export function redRock(detail: number): BufferGeometry {
  return rock(detail, ({ y }) => bright("#c87848", 0.9 + 0.25 * y + 0.08 * Math.sin(16 * y)));
}

export function scarab(): BufferGeometry {
  return model(
    pair((side) =>
      ball(0.2, 6, bright(TURQUOISE, 0.9))
        .scale(1.5, 0.8, 0.75)
        .translate(0, 0.14, 0.085 * side),
    ),
    ball(0.13, 5, "#203048").translate(0.3, 0.12, 0),
    times(3, (legs) =>
      box(0.035, 0.035, 0.8, "#203048")
        .rotateY(0.5 * (legs - 1))
        .translate(0, 0.05, 0),
    ),
  );
}

export function monument(colour: string): BufferGeometry {
  return model(
    obelisk(colour).scale(2.8, 1.15, 2.8),
    ball(0.16, 6, bright(colour, 1.4)).translate(0, 1.2, 0),
  );
}
