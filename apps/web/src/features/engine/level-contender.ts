import type { Level } from "@zmeika/brains";
import type { Answer, Contender } from "@zmeika/runner";
import type { ToThread } from "./game-messages.ts";
import { giveBack, takeThread, type Thread } from "./threads.ts";

const NO_THREAD: Answer = { fault: "its thread is not running" };

/** Runs a built-in level on a thread, which it holds only during a game. */
export function levelContender(name: string, level: Level): Contender & { close(): void } {
  let thread: Thread | undefined;
  let isClosed = false;
  const waiting: ((answer: Answer) => void)[] = [];
  const send = (message: ToThread): void => thread?.port.postMessage(message);
  const leave = (isSound = waiting.length === 0): void => {
    if (thread && isSound) giveBack(thread);
    else thread?.terminate();
    thread = undefined;
    for (const settle of waiting.splice(0)) settle(NO_THREAD);
  };
  return {
    name,
    driver: {
      start(view, { isLive, seed }) {
        leave();
        if (isClosed) return Promise.resolve();
        thread = takeThread();
        thread.port.onmessage = ({ data }: MessageEvent<Answer>) => waiting.shift()?.(data);
        thread.onerror = () => leave(false);
        send({ kind: "level", level, view, isLive, seed });
        return Promise.resolve();
      },
      move(view, waitMs) {
        send({ kind: "think", view, waitMs });
        return thread ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve(NO_THREAD);
      },
      recover: () => Promise.resolve(null),
      end() {
        leave();
        return Promise.resolve();
      },
    },
    close() {
      isClosed = true;
      leave();
    },
  };
}
