import { Encoder } from "@colyseus/schema";
import type { Field } from "@zmeika/rules";

/** A bend's array entry, and the cell's character in the map. */
const BYTES_A_CELL = 7;
/** Names, chat and the result. */
const OTHER_BYTES = 8 * 1024;

/**
 * State that outgrows the encoder's buffer can reach a joiner corrupted, and the size is one setting for the
 * whole process. Call this just before a room's state is set, so that small fields do not pay for the largest.
 */
export function sizeEncoderBuffer({ width, height }: Field, privateViews = 0): void {
  Encoder.BUFFER_SIZE = width * height * BYTES_A_CELL + OTHER_BYTES * (1 + privateViews);
}
