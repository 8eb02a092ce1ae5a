/** By seat. From Okabe and Ito's colour-blind-safe set; red is left to the apple. */
const SEAT_COLOURS = ["#56b4e9", "#e69f00", "#00b386", "#d98cc0"] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat] ?? SEAT_COLOURS[0];
}
