import type { PlaceName, Point } from "@zmeika/client";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { spreadOf } from "../statistics.ts";
import { drawBlind, seeFrames, watchStaged } from "./meter.ts";

/** WCAG requires this contrast for graphics. */
const LEAST_CONTRAST = 3;
/** A body and its outline reach this many cells from the centre of a cell. */
const REACH = 0.58;

/**
 * Each row weights linear red, green and blue for one kind of colour vision. The last three rows are WCAG's weights
 * applied after the matrices of Machado, Oliveira and Fernandes (2009) for full dichromacy.
 */
export const EYES = {
  greyscale: [0.2126, 0.7152, 0.0722],
  protanopia: [0.114, 0.7827, 0.1034],
  deuteranopia: [0.2776, 0.667, 0.0554],
  tritanopia: [0.2112, 0.6993, 0.0895],
} as const;

interface Layout {
  /** For each snake, this holds the pixels at the centres of its first two cells. The apple comes last. */
  readonly figures: readonly (readonly Point[])[];
  readonly cell: number;
  /** These are two opposite corners of the floor's inner part. */
  readonly floor: readonly [Point, Point];
}

const READ_LAYOUT = `(({ snakes, apple, field, pixelOf }) => ({
  figures: [...snakes.map(({ path }) => path.slice(0, 2).map((at) => pixelOf(at, 0.35))), [pixelOf(apple, 0.6)]],
  cell: pixelOf({ x: 1, y: 0 }, 0).x - pixelOf({ x: 0, y: 0 }, 0).x,
  floor: [pixelOf({ x: 1, y: 1 }, 0), pixelOf({ x: field.width - 2, y: 1 }, 0)].map(({ x }, corner) => ({ x, y: pixelOf({ x: 0, y: corner ? field.height - 2 : 1 }, 0).y })),
}))(window.meter.frame)`;

/** Each value is the median contrast ratio of a figure's pixels. */
export interface Contrast {
  readonly eye: string;
  /** This is the value for the snake with the least contrast. */
  readonly snake: number;
  readonly apple: number;
  readonly floor: number;
}

export function isLegible({ snake, apple, floor }: Contrast): boolean {
  return Math.min(snake, apple) >= Math.max(LEAST_CONTRAST, floor);
}

/** This holds the linear light of each byte of sRGB. */
const LINEAR = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

function brightnessAt({ data, width }: PNG, x: number, y: number, weights: readonly number[]): number {
  return weights.reduce(
    (sum, weight, channel) => sum + weight * (LINEAR[data[4 * (y * width + x) + channel] ?? 0] ?? 0),
    0.05,
  );
}

function pixelsIn(from: Point, to: Point): Point[] {
  const pixels = [];
  for (let y = Math.ceil(from.y); y <= to.y; y++)
    for (let x = Math.ceil(from.x); x <= to.x; x++) pixels.push({ x, y });
  return pixels;
}

async function photograph(page: Page, room: string): Promise<PNG> {
  await watchStaged(page, room);
  await drawBlind(page, false);
  await seeFrames(page, 2);
  const picture = PNG.sync.read(await page.screenshot());
  await drawBlind(page, true);
  return picture;
}

/**
 * Takes one screenshot of an empty field, and one with four new snakes and the apple. A pixel's contrast is the
 * ratio of its brightness in the two. A figure is the set of pixels within `REACH` of its cells' centres. The
 * floor's own contrast is the 99th percentile of the ratio between points half a cell apart.
 */
export async function measureContrast(
  page: Page,
  stagedOrigin: string,
  place: PlaceName,
): Promise<Contrast[]> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${stagedOrigin}/?trace`);
  await drawBlind(page, true);
  const bare = await photograph(page, `${place}-bare`);
  const peopled = await photograph(page, `${place}-new`);
  const { figures, cell, floor } = await page.evaluate<Layout>(READ_LAYOUT);
  const radius = REACH * cell;
  const discAt = ({ x, y }: Point): Point[] =>
    pixelsIn({ x: x - radius, y: y - radius }, { x: x + radius, y: y + radius }).filter(
      (at) => Math.hypot(at.x - x, at.y - y) <= radius,
    );
  const ratio = (a: number, b: number): number => Math.max(a / b, b / a);
  return Object.entries(EYES).map(([eye, weights]) => {
    const bareAt = (x: number, y: number): number => brightnessAt(bare, x, y, weights);
    const contrastOf = (middles: readonly Point[]): number =>
      spreadOf(
        middles.flatMap(discAt).map(({ x, y }) => ratio(brightnessAt(peopled, x, y, weights), bareAt(x, y))),
      ).p50;
    const marks = pixelsIn(...floor).map(({ x, y }) =>
      ratio(bareAt(x, y), bareAt(x + Math.round(cell / 2), y)),
    );
    return {
      eye,
      snake: Math.min(...figures.slice(0, -1).map(contrastOf)),
      apple: contrastOf(figures.at(-1) ?? []),
      floor: spreadOf(marks).p99,
    };
  });
}
