import { plainText, type Result, type Standing } from "@zmeika/client";

/** One line from the bot's own side, such as `Bob lost on points. Ann: 12, Bob: 7`. */
export function describeResult({ reason, standings }: Result, own: Standing): string {
  const scores = standings.map(({ name, score, left }) => `${name}: ${left ? "left" : score}`).join(", ");
  const isShared = standings.filter(({ won }) => won).length > 1;
  let verdict = `${!own.won ? "lost" : isShared ? "drew" : "won"} on points`;
  if (standings.length === 1) verdict = "played alone";
  else if (own.left) verdict = "lost, for being away too long";
  else if (reason === "last-standing") verdict = "won, as the others left";
  return plainText(`${own.name} ${verdict}. ${scores}`);
}
