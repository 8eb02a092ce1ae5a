import { isClassic, type Match } from "@zmeika/rules";
import {
  appleNote,
  crashNote,
  drawBoard,
  drawClock,
  drawScores,
  rulesInShort,
  runVerdict,
  verdict,
} from "../draw/board.ts";
import { type Size, styled, wrap } from "../draw/lines.ts";
import { hints, type Page } from "../draw/page.ts";
import { OWN_SEAT } from "./offline-game.ts";

export function offlinePage(match: Match, level: string, paused: boolean, size: Size): Page {
  const names = offlineNames(match, level);
  return {
    main: drawBoard(match, OWN_SEAT, size),
    panel: ({ columns }) => [
      styled("Zmeika", "bold", "green"),
      drawClock(match),
      [],
      ...drawScores(match.snakes, names, OWN_SEAT),
      [],
      ...wrap(status(match, names, paused), columns, "bold"),
    ],
    footer: match.outcome
      ? hints("r play again", "f save the replay", "q quit")
      : hints("arrows or WASD steer", "p pause", "q quit"),
  };
}

export function offlineNames({ snakes }: Match, level: string): string[] {
  return snakes.map(({ seat }) => (seat === OWN_SEAT ? "You" : `Bot (${level})`));
}

function status(match: Match, names: readonly string[], paused: boolean): string {
  if (match.outcome) {
    const { apples = 0, crashes = 0 } = match.snakes[OWN_SEAT] ?? {};
    if (isClassic(match.settings)) return runVerdict(match.outcome.reason, apples);
    return `${verdict(match.outcome.winners, names, OWN_SEAT)} Your apples: ${apples}, crashes: ${crashes}.`;
  }
  if (!paused) return appleNote(match) || crashNote(match, OWN_SEAT);
  return match.tick === 0 ? `Press any key to start. ${rulesInShort(match)}` : "Paused. Press any key.";
}
