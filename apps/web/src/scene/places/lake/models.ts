import { type BufferGeometry, ConeGeometry, MathUtils, SphereGeometry } from "three";
import { noise, rgb } from "../../paint.ts";
import { ball, box, bright, model, pair, part, post, rock, times } from "../../terrain/models.ts";

const SNOW_WHITE = bright("#f0f8ff", 1.12);
export const WINDOW = "#ffc060";
const LOG = "#8c5838";
const COAL = "#182030";

/** A fir has tiers of branches with snow on each tier. It is about 1.9 units tall. */
export function fir(green: string, sides: number): BufferGeometry {
  const skirt = (radius: number, height: number, jag: number): BufferGeometry => {
    const cone = new ConeGeometry(radius, height, sides, 1, true).translate(0, height / 2, 0);
    const points = cone.getAttribute("position");
    for (let index = sides + 1; index < points.count; index++) {
      const share = (index - 1) % 2 ? 1 - jag : 1;
      points.setXYZ(
        index,
        share * points.getX(index),
        (1 - share) * height * 0.9,
        share * points.getZ(index),
      );
    }
    return cone;
  };
  const tiers = times(sides > 8 ? 5 : 3, (tier) => {
    const share = tier / (sides > 8 ? 5 : 3);
    const radius = 0.66 * (1 - 0.85 * share);
    const height = 0.72 - 0.25 * share;
    const boughs = part(skirt(radius, height, 0.2), green, true);
    const snow = part(skirt(0.83 * radius, 0.76 * height, 0.22), SNOW_WHITE).translate(0, 0.3 * height, 0);
    return model(boughs, snow)
      .rotateY(tier)
      .translate(0, 0.18 + 1.4 * share, 0);
  });
  return model(post(0.1, 0.08, 0.3, 5, LOG), tiers);
}

export function snowyRock(detail: number): BufferGeometry {
  return rock(detail, ({ y }) => rgb("#586480").lerp(SNOW_WHITE, MathUtils.smoothstep(y, 0.35, 0.6)));
}

export function crystals(colour: string, count: number): BufferGeometry {
  return model(
    times(count, (index) => {
      const length = index ? 0.4 + 0.35 * noise(index) : 1;
      const girth = index ? 0.12 : 0.18;
      const paint = ({ x, y }: { x: number; y: number }): ReturnType<typeof rgb> =>
        bright(colour, 0.55 + 0.7 * y + 1.4 * x);
      return model(
        post(0.7 * girth, girth, length, 4, paint),
        post(girth, 0, 0.25, 4, bright(colour, 1.5)).translate(0, length, 0),
      )
        .rotateZ(index ? 0.45 + 0.3 * noise(index, 2) : 0.08)
        .rotateY(index * 2.4);
    }),
  );
}

/** The cabin faces the camera and is about 3 units wide. */
export function cabin(): BufferGeometry {
  const logs = times(6, (course) =>
    box(
      2.7 + 0.2 * (course % 2),
      0.24,
      2.4 - 0.2 * (course % 2),
      bright(LOG, 1 + 0.3 * noise(course)),
    ).translate(0, 0.26 * course, 0),
  );
  const gable = times(3, (course) =>
    box(2.2 - 0.75 * course, 0.26, 2.2, bright(LOG, 1.2)).translate(0, 1.56 + 0.27 * course, 0),
  );
  const roof = pair((side) =>
    model(box(2.05, 0.1, 2.7, "#503020"), box(2, 0.24, 2.6, SNOW_WHITE).translate(0, 0.1, 0))
      .rotateZ(-0.62 * side)
      .translate(0.8 * side, 1.9, 0),
  );
  return model(
    logs,
    gable,
    roof,
    box(0.42, 1.2, 0.42, "#80788c").translate(0.7, 1.9, -0.4),
    box(0.6, 1.1, 0.1, "#402418").translate(-0.6, 0.1, 1.2),
  );
}

export function cabinWindows(): BufferGeometry {
  const pane = (x: number, y: number): BufferGeometry =>
    box(0.28, 0.28, 0.06, bright(WINDOW, 1.7)).translate(x, y, 1.22);
  return model(
    times(4, (index) => pane(0.42 + 0.34 * (index % 2), 0.55 + 0.34 * (index >> 1))),
    pane(0, 1.62),
  );
}

export function igloo(sides: number): BufferGeometry {
  const dome = (radius: number): BufferGeometry =>
    part(
      new SphereGeometry(radius, sides, 4, 0, 2 * Math.PI, 0, Math.PI / 2),
      ({ y }) => bright("#e4f2ff", 1.05 + 0.12 * Math.cos(19 * y)),
      true,
    );
  return model(
    dome(1),
    dome(0.52).scale(1, 1.1, 1.1).translate(0, 0, 0.8),
    ball(0.3, 8, bright(WINDOW, 2)).scale(1, 1.3, 0.4).translate(0, 0.08, 1.29),
  );
}

/** The snowman faces the camera and is about 1.5 units tall. */
export function snowman(sides: number): BufferGeometry {
  return model(
    [
      [0.42, 0.3],
      [0.31, 0.82],
      [0.22, 1.22],
    ].map(([radius = 0, y = 0]) => ball(radius, sides, SNOW_WHITE).translate(0, y, 0)),
    post(0.25, 0.22, 0.1, sides, "#4878f0").translate(0, 1.02, 0),
    post(0.05, 0, 0.3, 5, bright("#ff8020", 1.5)).rotateX(1.3).translate(0, 1.23, 0.19),
    pair((side) => ball(0.03, 3, COAL).translate(0.08 * side, 1.33, 0.17)),
    pair((side) =>
      post(0.025, 0.015, 0.55, 3, LOG)
        .rotateZ(1.1 * side)
        .translate(-0.25 * side, 0.88, 0),
    ),
    model(post(0.24, 0.24, 0.03, sides, COAL), post(0.14, 0.16, 0.24, sides, COAL))
      .rotateX(-0.4)
      .translate(0, 1.38, -0.06),
  );
}

/** Builds a lamp on a pole. The origin is the flame, which is 1.25 units above the ground. */
export function lampPost(): BufferGeometry {
  return model(
    post(0.13, 0.06, 1.1, 5, COAL).translate(0, -1.3, 0),
    post(0.34, 0, 0.16, 4, COAL).translate(0, 0.2, 0),
    post(0.24, 0, 0.15, 6, SNOW_WHITE).translate(0, 0.27, 0),
  );
}

export function lampGlass(): BufferGeometry {
  return post(0.17, 0.26, 0.42, 4, bright(WINDOW, 1.8)).translate(0, -0.22, 0);
}

export function penguin(sides: number): BufferGeometry {
  const coat = "#48587c";
  return model(
    ball(0.3, sides, coat).scale(1, 1.4, 1).translate(0, 0.42, 0),
    ball(0.28, sides, SNOW_WHITE).scale(1, 1.35, 1).translate(0.1, 0.4, 0),
    ball(0.2, sides, coat).translate(0.03, 0.88, 0),
    post(0.06, 0, 0.2, 4, bright("#ffa020", 1.4)).rotateZ(-1.6).translate(0.2, 0.87, 0),
    post(0.23, 0.2, 0.09, sides, "#58e0c0").translate(0.02, 0.7, 0),
    pair((side) => ball(0.045, 4, SNOW_WHITE).translate(0.17, 0.96, 0.09 * side)),
    pair((side) =>
      ball(0.2, 5, coat)
        .scale(0.5, 0.16, 1.2)
        .rotateX(0.5 * side)
        .translate(0, 0.52, 0.42 * side),
    ),
  );
}

export function monument(colour: string): BufferGeometry {
  return crystals(colour, 7).scale(1.05, 0.95, 1.05);
}
