/**
 * Each seat has a colour. A match's four colours are from Okabe and Ito's colour-blind-safe set, and leave red to the
 * apple. The rest appear only in a world, where there is no apple and each snake carries its number.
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

export const APPLE = {
  skin: "#f0141c",
  blush: "#ffb040",
  glow: "#ff4010",
  stem: "#8a5a30",
  leaf: "#62d04a",
} as const;

/** Each hunter has a colour for its glow and for its path on the floor. */
export const HUNTER_COLOURS = ["#b070ff", "#ff5a8a", "#40e0ff", "#c8f050"] as const;

/** The ghost of the player's own run is silver, and anybody else's is gold. A pale floor needs the dark shade. */
export const GHOST_COLOURS = [
  { light: "#f2f5ff", dark: "#2e3350" },
  { light: "#ffcf4a", dark: "#7a3c00" },
] as const;

export const GOLD = "#ffd24a";

/** A review draws the better path and the played one in these colours. */
export const ADVICE = { better: "#c8ff7a", played: "#ff5a4a" } as const;
