import type { Room } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { Field } from "@zmeika/rules";

/** A cell can need an array entry for a snake's bend, and a character in the map. */
const BYTES_A_CELL = 7;
/** Names, chat and the result fit into this many bytes. */
const OTHER_BYTES = 10 * 1024;

/**
 * A state that outgrows the encoder's buffer can reach a new client corrupted. The buffer's size is one setting for
 * the whole process, so this function changes it only while a room makes its buffers. Small fields then stay cheap.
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
