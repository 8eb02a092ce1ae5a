import { faultText, type PythonReply } from "@zmeika/runner";

/** A bot's interpreter may grow to this size. */
export const MEMORY_BYTES = 256 * 1024 * 1024;
/** Only the end of its worker is sure to free a memory, so an interpreter that has grown beyond this is not kept. */
export const MOST_KEPT_BYTES = 96 * 1024 * 1024;
/** A bot can tamper with the host that writes its replies. Parsing a huge one would take memory outside its limit. */
export const LONGEST_REPLY = 64 * 1024;

/** These are a bot's only ways out of its interpreter. */
export interface Outside {
  print(text: string): void;
  /** The interpreter calls this often while the bot runs, and stops the bot once the answer is true. */
  isOverdue(): boolean;
}

/** An Interpreter runs one bot at a time. If a method throws, that bot cannot go on. */
export interface Interpreter {
  /** Returns the reason why the code does not load, or null. The seed is the one in the game's terms. */
  load(code: string, seed: number | undefined): Promise<string | null>;
  /** Takes a view as JSON. It returns null if the bot waits for something that will never happen. */
  move(view: string): PythonReply | null;
  /** Removes every trace of the bot, and returns whether the interpreter should be used again. */
  forget(): boolean;
}

/** An interpreter throws this when the bot has ended. The message is the fault. */
export class Ended extends Error {}

export function exitFault(code: unknown): string {
  return code ? faultText("exitCode", Number(code)) : faultText("exited");
}
