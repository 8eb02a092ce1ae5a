import type { Room } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { Field } from "@zmeika/rules";

/** A bend's array entry, and the cell's character in the map. */
const BYTES_A_CELL = 7;
/** Names, chat and the result. */
const OTHER_BYTES = 10 * 1024;

/**
 * State that outgrows the encoder's buffer can reach a joiner corrupted, and its size is one setting for the whole
 * process. This changes it for the moment in which a room makes its buffers, so that small fields stay cheap.
 */
export function setSizedState<State extends object>(
  room: Room<{ state: State }>,
  state: State,
  { width, height }: Field,
  privateViews = 0,
): void {
  const usual = Encoder.BUFFER_SIZE;
  Encoder.BUFFER_SIZE = width * height * BYTES_A_CELL + OTHER_BYTES * (1 + privateViews);
  room.state = state;
  Encoder.BUFFER_SIZE = usual;
}
