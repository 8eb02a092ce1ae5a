import type { WorldOrder } from "@zmeika/brains";
import { isDirection } from "@zmeika/rules";
import type { AnyView } from "./driver.ts";

/** Reads the order in a brain's answer. It returns null if the answer is not a valid order in this mode. */
export function orderIn(answer: unknown, mode: AnyView["mode"]): WorldOrder | null {
  if (isDirection(answer)) return { direction: answer };
  if (mode === "match") return null;
  if (answer === "wait") return {};
  if (answer === "strike") return { strike: true };
  if (typeof answer === "string") {
    const direction = /^(\w+) +strike$/.exec(answer)?.[1];
    return isDirection(direction) ? { direction, strike: true } : null;
  }
  if (typeof answer !== "object" || answer === null) return null;
  const { direction, strike = false } = answer as Record<string, unknown>;
  return (direction === undefined || isDirection(direction)) && typeof strike === "boolean"
    ? { direction, strike }
    : null;
}
