import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const FPS = 24;
export const FRAME_PATTERN = "%04d.jpg";
export const CACHE = join(tmpdir(), "zmeika-demo");

/** A shot is an unbroken run of frames. */
export interface Shot {
  readonly folder: string;
  readonly seconds: number;
}

/** Holds the frames of one scene, with a folder for each shot. They replace the cached frames only when complete. */
export class Footage {
  readonly #scene: string;
  readonly #draft: string;
  #shot = 0;
  #frame = 0;

  constructor(scene: string) {
    this.#scene = join(CACHE, scene);
    this.#draft = `${this.#scene}.draft`;
    rmSync(this.#draft, { recursive: true, force: true });
  }

  add(jpeg: Buffer): void {
    const folder = join(this.#draft, String(this.#shot));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${String(this.#frame++).padStart(4, "0")}.jpg`), jpeg);
  }

  cut(): void {
    if (this.#frame > 0) this.#shot++;
    this.#frame = 0;
  }

  keep(): void {
    rmSync(this.#scene, { recursive: true, force: true });
    renameSync(this.#draft, this.#scene);
  }
}

/** Returns an empty list if the scene has not been recorded. */
export function shotsOf(scene: string): Shot[] {
  if (!existsSync(join(CACHE, scene))) return [];
  return readdirSync(join(CACHE, scene))
    .map((shot) => join(CACHE, scene, shot))
    .sort()
    .map((folder) => ({ folder, seconds: readdirSync(folder).length / FPS }));
}
