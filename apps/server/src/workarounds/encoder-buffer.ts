import { Encoder } from "@colyseus/schema";

/** The largest state is a 100 × 100 field full of bends: 10,000 array entries of up to 6 bytes. */
const LARGEST_STATE_BYTES = 64 * 1024;

/** State that outgrows the encoder's buffer can reach a joiner corrupted. */
export function raiseEncoderBuffer(): void {
  Encoder.BUFFER_SIZE = LARGEST_STATE_BYTES;
}
