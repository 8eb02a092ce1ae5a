import type { Settings } from "@zmeika/rules";

/**
 * What a match takes of the thread that runs the ticks, where four seats at speed 8 take 1. Each seat is a socket
 * to write or a bot to ask, and a hunter's search can cover the field.
 */
export function costOfMatch({ speed, players, hunters, width, height }: Settings): number {
  return (speed / 8) * ((players + 1) / 5 + hunters * (0.1 + (width * height) / 40_000));
}
