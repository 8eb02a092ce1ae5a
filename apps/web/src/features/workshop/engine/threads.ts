/** Starting a thread takes longer than a game, and a thread that has played before thinks faster. */
const MOST_SPARE = 4;
const spare: Worker[] = [];

/** Returns a thread for the project's own code: the rules and the levels. No bot's code runs in it. */
export function takeThread(): Worker {
  return spare.pop() ?? new Worker(new URL("./game-worker.ts", import.meta.url), { type: "module" });
}

export function giveBack(thread: Worker): void {
  thread.onmessage = thread.onerror = null;
  if (spare.length < MOST_SPARE) spare.push(thread);
  else thread.terminate();
}
