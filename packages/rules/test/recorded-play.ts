import {
  createMatch,
  type GameMap,
  type Match,
  PRESENCE_CHANGES,
  queueTurn,
  Recorder,
  seededPlacer,
  seededRandom,
  type Settings,
} from "@zmeika/rules";
import { hungryTurn } from "./random-play.ts";

/**
 * Plays at random, with lost connections and players leaving. Returns the replay file and the state after each
 * tick.
 */
export function recordedPlay(settings: Settings, map: GameMap | null, seed: number) {
  const recorder = new Recorder(seededPlacer(seed));
  const random = seededRandom(seed + 1);
  let match = createMatch(settings, map);
  const states: Match[] = [match];
  while (!match.outcome) {
    match = match.snakes.reduce(
      (queued, snake) => queueTurn(queued, snake.seat, { direction: hungryTurn(queued, snake, random) }),
      match,
    );
    match = recorder.step(match).match;
    if (!match.outcome && random.below(40) === 0) {
      match = recorder.changePresence(
        match,
        [random.below(settings.players)],
        random.pick([...PRESENCE_CHANGES, "away", "back", "back", "back"]),
      );
    }
    states.push(match);
  }
  return {
    text: recorder.finish(
      match,
      ["Ann", "Боря", "Cat", "Dan"].map((name) => ({ name })),
    ),
    states,
  };
}
