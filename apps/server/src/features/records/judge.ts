import { LEVELS } from "@zmeika/brains";
import {
  ACHIEVEMENT_IDS,
  type AchievementId,
  ACHIEVEMENTS,
  FAIR_MATCH,
  type GameKind,
  gameKindOf,
  isMapId,
  type Needs,
} from "@zmeika/protocol";
import { isClassic, SETTINGS, type Settings } from "@zmeika/rules";
import type { SeatRow } from "../../platform/records/tables.ts";

/** Describes a stored match as one of its players had it. */
export interface Performance {
  readonly settings: Settings;
  readonly map: string;
  readonly reason: string;
  readonly own: SeatRow;
  readonly rivals: readonly SeatRow[];
  /** The match was rated, and none of the rivals can be the same person in another tab. */
  readonly isAgainstStrangers: boolean;
}

/** Returns null if the score does not count. Leaving would keep a score that a later crash could have reset. */
export function countedKindOf({ settings, map, reason, own, rivals }: Performance): GameKind | null {
  const kind = gameKindOf(settings, map, rivals.map(levelOf), own.kind === "bot");
  const isFinished = own.has_left === 0 && reason !== "interrupted";
  return own.score > 0 && (isFinished || kind.classic) ? kind : null;
}

export function achievementsOf(played: Performance): AchievementId[] {
  const game = gameOf(played);
  return ACHIEVEMENT_IDS.filter(
    (id) => ACHIEVEMENTS[id].needs.game === game && meets(played, ACHIEVEMENTS[id].needs),
  );
}

function levelOf({ kind, player }: SeatRow): string | null {
  return kind === "server-bot" ? player : null;
}

function strengthOf(level: string | null): number {
  return LEVELS.findIndex((each) => each === level);
}

function gameOf(played: Performance): Needs["game"] | null {
  const { settings, map, rivals, isAgainstStrangers } = played;
  if (isClassic(settings, map)) return "classic";
  if (rivals.length === 0 || !isFair(played)) return null;
  if (rivals.every((rival) => levelOf(rival) !== null)) return "bots";
  const hasEverybodyPlayed = rivals.every(({ apples }) => apples >= FAIR_MATCH.score);
  return isAgainstStrangers && hasEverybodyPlayed && hasWon(played) ? "rated" : null;
}

/** A drawn map could wall the rivals in, and without the usual stall limit a leader could guard the apple. */
function isFair({ settings, map, reason, own, rivals }: Performance): boolean {
  const { width, height, duration, speed, stallLimit } = settings;
  return (
    reason === "time" &&
    [own, ...rivals].every(({ has_left }) => has_left === 0) &&
    own.score >= FAIR_MATCH.score &&
    duration >= FAIR_MATCH.seconds &&
    speed >= FAIR_MATCH.speed &&
    Math.min(width, height) >= FAIR_MATCH.shortestSide &&
    Math.max(width, height) <= FAIR_MATCH.longestSide &&
    stallLimit === SETTINGS.stallLimit.standard &&
    !isMapId(map)
  );
}

function hasWon({ own, rivals }: Performance): boolean {
  return rivals.every(({ place }) => place > own.place);
}

function meets(played: Performance, needs: Needs): boolean {
  const { settings, map, own, rivals } = played;
  const { score = 0, minutes = 0, speed = 0, hunters = 0, pace, lead, crashed } = needs;
  return (
    own.score >= score &&
    settings.duration >= minutes * 60 &&
    settings.speed >= speed &&
    settings.hunters >= hunters &&
    (needs.map === undefined || needs.map === map) &&
    (crashed === undefined || crashed === own.crashes > 0) &&
    (lead === undefined || rivals.every(({ apples }) => own.apples - apples >= lead)) &&
    (pace === undefined ||
      (settings.speed === FAIR_MATCH.speed && own.score * 60 >= pace * settings.duration)) &&
    hasBeaten(played, needs)
  );
}

/**
 * On an overloaded server a bot gets no time to think, and runs into the wall again and again. A bot that thinks stays
 * well within this bound, even in a maze with hunters.
 */
function hasSteered({ apples, crashes }: SeatRow): boolean {
  return crashes <= 2 * apples + 5;
}

function hasBeaten(played: Performance, { beat, rivals = 1, hunters }: Needs): boolean {
  if (beat === undefined) return true;
  const strong = played.rivals.filter(
    (rival) => strengthOf(levelOf(rival)) >= strengthOf(beat) && hasSteered(rival),
  );
  return (
    hasWon(played) && strong.length >= rivals && (hunters !== undefined || played.settings.hunters === 0)
  );
}
