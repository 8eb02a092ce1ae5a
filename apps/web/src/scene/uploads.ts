import type { Steps } from "./slices.ts";

/** Chromium's way to the GPU holds 16 MB. An upload that does not fit blocks the page until the GPU has caught up. */
const MOST_BYTES_ON_THE_WAY = 8_000_000;

/** Paces what is sent to the GPU, so that a busy one holds up the scenery and not the keys. */
export class Uploads {
  readonly #gl: WebGL2RenderingContext;
  #bytesOnTheWay = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Ends when so many more bytes can be sent at once. */
  *roomFor(bytes: number): Steps {
    if (this.#bytesOnTheWay + bytes > MOST_BYTES_ON_THE_WAY) yield* this.#drain();
    this.#bytesOnTheWay += bytes;
  }

  *#drain(): Steps {
    const gl = this.#gl;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    // A lost context gives no fence, or no status.
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) yield "wait";
    gl.deleteSync(fence);
    this.#bytesOnTheWay = 0;
  }
}
