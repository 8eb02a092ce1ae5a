import type { Steps } from "./slices.ts";

/** Chromium's GPU transfer buffer holds 16 MB. An upload that does not fit blocks the page until the GPU catches up. */
const MOST_BYTES_ON_THE_WAY = 8_000_000;

/** Limits the rate of uploads, so that a busy GPU delays the scenery but not key presses. */
export class Uploads {
  readonly #gl: WebGL2RenderingContext;
  #bytesOnTheWay = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Finishes when this many more bytes can be sent without blocking. */
  *roomFor(bytes: number): Steps {
    if (this.#bytesOnTheWay + bytes > MOST_BYTES_ON_THE_WAY) yield* this.#drain();
    this.#bytesOnTheWay += bytes;
  }

  *#drain(): Steps {
    const gl = this.#gl;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    // A lost context gives no fence or no status, so this loop ends then too.
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) yield "wait";
    gl.deleteSync(fence);
    this.#bytesOnTheWay = 0;
  }
}
