import type { Room } from "@colyseus/sdk";

type Closable = Pick<Room, "reconnection" | "connection">;

/** Closes the socket without leaving, so a seat is kept for the next attempt. */
export function hangUp(room: Closable): void {
  room.reconnection.enabled = false;
  room.connection.close();
}

/** The SDK never gives up on a join that began on a dead line. */
export async function joinWithin<Joined extends Closable>(
  timeoutMs: number,
  joining: Promise<Joined>,
): Promise<Joined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      joining.then(hangUp, () => undefined);
      reject(new Error(`No answer in ${timeoutMs} ms`));
    }, timeoutMs);
  });
  return Promise.race([joining, timeout]).finally(() => clearTimeout(timer));
}
