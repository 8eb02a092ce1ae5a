/**
 * By seat. A match's four are from Okabe and Ito's colour-blind-safe set, and leave red to the apple.
 * The rest appear only in a world, where there is no apple and each snake carries its number.
 */
const SEAT_COLOURS = [
  "#56b4e9",
  "#e69f00",
  "#00b386",
  "#d98cc0",
  "#f0e442",
  "#9580ff",
  "#f0603c",
  "#8fd130",
  "#e4e8ee",
] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat] ?? SEAT_COLOURS[0];
}

/** The floor is greyish, so that on the field only snakes and the apple have strong colour. */
export const GARDEN = {
  night: "#071126",
  lawn: "#2f7a48",
  grass: ["#5fc050", "#3fae62", "#8acb4c"],
  foliage: ["#2f9a58", "#238a6c", "#5aae48"],
  petals: ["#fff4e0", "#ff8fc0", "#ffd84a", "#a99bff"],
  hedge: "#4fa844",
  sanctuary: "#ffe08a",
  moss: "#5f9a4c",
  slab: "#8d8b98",
  grout: "#1f302e",
  lightTile: "#82908c",
  darkTile: "#707f80",
  stone: "#bcb8b4",
  timber: "#4a3228",
  flame: "#ffab40",
  firefly: "#d8ff70",
} as const;

export const APPLE = {
  skin: "#f0141c",
  blush: "#ffb040",
  glow: "#ff4010",
  stem: "#8a5a30",
  leaf: "#62d04a",
} as const;

/** By hunter: its glow, and its path on the floor. */
export const GHOST_COLOURS = ["#b070ff", "#ff5a8a", "#40e0ff", "#c8f050"] as const;

export const GOLD = "#ffd24a";
