import { type Frame, GameServer } from "@zmeika/client";
import { type Direction, STEP } from "@zmeika/rules";
import { quantile, wallClock } from "@zmeika/testkit";
import type { Browser, Page } from "playwright-core";
import { firstSnake, inwardTurn, OPEN_FIELD, randomPause, when, whenRunning } from "./driving.ts";

const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" } as const;

interface Drawn {
  readonly at: number;
  readonly facing: Direction;
  /** This is the step from the cell behind the head to the head. */
  readonly dx: number;
  readonly dy: number;
}

interface Recording {
  readonly keydowns: number[];
  readonly frames: Drawn[];
}

export interface ScreenSamples {
  /** These are the times from a key press in page A to page B's first frame with the turned head. */
  readonly swing: number[];
  /** These are the times from a key press in page A to page B's first frame with the snake moving the new way. */
  readonly move: number[];
  /** These are the times from the server's tick to that frame. */
  readonly moveAfterTick: number[];
  /** These count the frames that page A drew between the key press and showing its own turned head. */
  readonly ownFrames: number[];
  readonly frameMs: number;
}

/** Two real pages connect to the server at `origin`. A spectator at `directOrigin` records when the ticks happen. */
export async function measureScreens(
  browser: Browser,
  origin: string,
  directOrigin: string,
  seconds: number,
): Promise<ScreenSamples> {
  const referee = await new GameServer(directOrigin).create("match", {
    ...OPEN_FIELD,
    players: 1,
    watch: true,
  });
  const b = await enter(browser, `${origin}/?trace#/game/${referee.id}`, "Watch");
  const a = await enter(browser, `${origin}/?trace#/game/${referee.id}`, "Join");
  await whenRunning(referee);

  const turns: { direction: Direction; tickAt: number }[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    await randomPause();
    const direction = inwardTurn(firstSnake(referee));
    const made = when(referee, () => firstSnake(referee).heading === direction && wallClock());
    await a.keyboard.press(KEYS[direction]);
    turns.push({ direction, tickAt: await made });
  }
  await when(referee, () => wallClock() > (turns.at(-1)?.tickAt ?? 0) + 1000);
  const [seenByA, seenByB] = await Promise.all([finish(a), finish(b)]);
  await referee.leave();

  const samples = turns.map(({ direction, tickAt }, index) => {
    const keydown = seenByA.keydowns[index] ?? NaN;
    const [ownFrames, frames] = [seenByA, seenByB].map((seen) =>
      seen.frames.filter(({ at }) => at > keydown),
    );
    const { x, y } = STEP[direction];
    const swingAt = frames?.find(({ facing }) => facing === direction)?.at ?? NaN;
    const moveAt = frames?.find(({ dx, dy }) => dx * x + dy * y > Math.abs(dx * y + dy * x))?.at ?? NaN;
    const own = 1 + (ownFrames?.findIndex(({ facing }) => facing === direction) ?? NaN);
    return { swing: swingAt - keydown, move: moveAt - keydown, moveAfterTick: moveAt - tickAt, own };
  });
  const times = seenByB.frames.map(({ at }) => at);
  return {
    swing: samples.map(({ swing }) => swing),
    move: samples.map(({ move }) => move),
    moveAfterTick: samples.map(({ moveAfterTick }) => moveAfterTick),
    ownFrames: samples.map(({ own }) => own),
    frameMs: quantile(
      times.slice(1).map((at, index) => at - (times[index] ?? at)),
      0.5,
    ),
  };
}

async function enter(browser: Browser, url: string, button: string): Promise<Page> {
  // The pages are small and plain, so that both reach a normal frame rate without a graphics card.
  const page = await browser.newPage({ viewport: { width: 320, height: 240 }, locale: "en" });
  await page.addInitScript(record);
  await page.goto(url);
  await page.getByRole("button", { name: button, exact: true }).click();
  return page;
}

async function finish(page: Page): Promise<Recording> {
  const recording = await page.evaluate(() => (window as unknown as { recording: Recording }).recording);
  await page.close();
  return recording;
}

/** This function runs in the page. */
function record(): void {
  localStorage.setItem("zmeika.settings", JSON.stringify({ version: 1, quality: "low" }));
  const recording: Recording = { keydowns: [], frames: [] };
  Object.assign(window, { recording });
  addEventListener("keydown", ({ timeStamp }) => recording.keydowns.push(performance.timeOrigin + timeStamp));
  addEventListener("zmeika:frame", (event) => {
    const [snake] = (event as CustomEvent<Frame>).detail.snakes;
    const [head, behind] = snake?.path ?? [];
    if (!snake || !head || !behind) return;
    const at = performance.timeOrigin + performance.now();
    recording.frames.push({ at, facing: snake.facing, dx: head.x - behind.x, dy: head.y - behind.y });
  });
}
