import { plainText, type Result } from "@zmeika/client";

/** One line, such as `Ann won on points. Ann 12, Bob 7`. */
export function describeResult({ reason, standings }: Result): string {
  const winners = standings.filter(({ won }) => won).map(({ name }) => name);
  const scores = standings.map(({ name, score, left }) => `${name} ${left ? "left" : score}`).join(", ");
  let verdict = `${winners.join(" and ")} ${winners.length > 1 ? "drew" : "won"} on points.`;
  if (standings.length === 1) verdict = "Practice is over.";
  else if (reason === "abandoned") verdict = "Everybody left.";
  else if (reason === "last-standing") verdict = `${winners.join()} won, as the others left.`;
  return plainText(`${verdict} ${scores}`);
}
