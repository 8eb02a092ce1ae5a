import type { Room } from "@colyseus/sdk";
import { abandon } from "./joining.ts";
import { watchSilence } from "./silence.ts";

const SILENCE_CHECK_MS = 1000;

interface Following {
  readonly enter: () => Promise<Room>;
  /** This function is called for each new connection. */
  readonly read: (room: Room) => void;
  /** The connection is tried again after `retryMs`, unless this function stops the following. */
  readonly onLost: (error: unknown) => void;
  readonly retryMs: number;
}

/** Listens to a room, and reconnects when the connection is lost. It returns a function that stops the listening. */
export function followRoom({ enter, read, onLost, retryMs }: Following): () => void {
  let stopped = false;
  let tearDown = (): void => undefined;

  const fail = (error?: unknown): void => {
    tearDown();
    if (stopped) return;
    const retry = setTimeout(connect, retryMs);
    tearDown = () => clearTimeout(retry);
    onLost(error);
  };
  const connect = (): void => {
    enter().then((room) => {
      const silence = watchSilence(SILENCE_CHECK_MS, () => room.ping(silence.heard), fail);
      tearDown = () => {
        silence.stop();
        abandon(room);
      };
      room.reconnection.enabled = false;
      room.onLeave(fail);
      read(room);
      if (stopped) tearDown();
    }, fail);
  };

  connect();
  return () => {
    stopped = true;
    tearDown();
  };
}
