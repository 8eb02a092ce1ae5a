// Measures how long the largest replay takes to appear, and to be checked to its end.
import { checkRest, openReplay } from "@zmeika/client";
import { createMatch, queueTurn, Recorder, seededPlacer, STANDARD_OFFER } from "@zmeika/rules";
import { printMachine, printTable, steer, verdict } from "@zmeika/testkit";

const LARGEST = { width: 100, height: 100, players: 4, speed: 30, hunters: 4, duration: 3600 };

function record(): string {
  const recorder = new Recorder(seededPlacer(1));
  let match = createMatch({ ...STANDARD_OFFER.defaults, ...LARGEST });
  while (!match.outcome) {
    for (const {
      seat,
      body: [head],
      heading,
    } of match.snakes) {
      const direction = head && steer(match.settings, head, heading, match.apple ?? head);
      if (direction) match = queueTurn(match, seat, { direction });
    }
    match = recorder.step(match).match;
  }
  return recorder.finish(
    match,
    match.snakes.map(({ seat }) => ({ name: `Bot ${seat + 1}` })),
  );
}

printMachine();
const text = record();
const began = performance.now();
const replay = openReplay(text);
const shown = (performance.now() - began) / 1000;
await checkRest(replay, new AbortController().signal);
printTable(
  `An hour at 100 × 100, speed 30, with four snakes and four hunters (first frame ≤ 3 s: ${verdict(shown <= 3)})`,
  ["KB", "ready to show, s", "checked whole, s"],
  [[(text.length / 1000).toFixed(0), shown.toFixed(2), ((performance.now() - began) / 1000).toFixed(1)]],
);
