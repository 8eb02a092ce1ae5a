/** By seat. From Okabe and Ito's colour-blind-safe set; red is left to the apple. */
const SEAT_COLOURS = ["#56b4e9", "#e69f00", "#00b386", "#d98cc0"] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat] ?? SEAT_COLOURS[0];
}

/** The garden is dark and greyish, so that only snakes and the apple have strong colour. */
export const GARDEN = {
  night: "#070b16",
  lawn: "#10282a",
  slab: "#69707c",
  grout: "#111a26",
  lightTile: "#34495c",
  darkTile: "#2d4053",
  stone: "#747b84",
  moonlight: "#e6edff",
  skylight: "#b4c6f0",
  groundlight: "#566074",
} as const;

export const APPLE = {
  skin: "#e8201c",
  blush: "#ff9a3c",
  glow: "#ff4a26",
  stem: "#8a5a30",
  leaf: "#62d04a",
} as const;
