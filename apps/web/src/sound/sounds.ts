import type { Cue, Frame } from "@zmeika/client";
import { preferences } from "../app/preferences.ts";
import { Music } from "./music.ts";
import { playNote } from "./note.ts";
import { SCORE, type Sound } from "./score.ts";
import type { Tune } from "./tune.ts";

const RIVAL_VOLUME = 0.35;
/** A crash that loses at least this many points has an extra sound. */
const BIG_LOSS = 5;
/** A phone vibrates for this many milliseconds when the player strikes or dies. */
const BUZZES: Partial<Record<Cue["type"], number>> = { strike: 15, kill: 120, crash: 60 };

export class Sounds {
  /** The context is made on the first touch, because a browser warns if it is made earlier. */
  #audio: AudioContext | undefined;
  #music: Music | null = null;
  #lastSecond: number | null = null;

  play(sound: Sound, volume = 1): void {
    const audio = this.#running;
    if (audio) for (const note of SCORE[sound]) playNote(audio.destination, note, audio.currentTime, volume);
  }

  /** Plays the sounds of a frame, and the music of its place. The frame is null when no game is shown. */
  accompany(frame: Frame | null, tune: Tune | null, mayBuzz: boolean): void {
    for (const cue of frame?.cues ?? []) {
      this.#playCue(cue);
      const buzz = cue.own && mayBuzz && this.#running ? BUZZES[cue.type] : undefined;
      // Safari cannot vibrate.
      if (buzz && "vibrate" in navigator) navigator.vibrate(buzz);
    }
    const lastSeconds = frame?.lastSeconds ?? null;
    const second = lastSeconds === null ? null : Math.ceil(lastSeconds);
    if (second && second !== this.#lastSecond) this.play(second > 3 ? "tick" : "count");
    this.#lastSecond = second;

    const audio = this.#running;
    const wanted = audio && frame && preferences.peek().music ? tune : null;
    if (wanted !== (this.#music?.tune ?? null)) {
      this.#music?.stop();
      this.#music = audio && wanted && new Music(audio, wanted);
    }
    this.#music?.keepUp(second !== null);
  }

  /** Safari starts audio only from within a gesture. Returns a clean-up function. */
  wakeOnGesture(): () => void {
    const listening = new AbortController();
    for (const type of ["pointerup", "keyup", "click"])
      addEventListener(type, () => this.#wake(), { signal: listening.signal });
    return () => {
      listening.abort();
      this.accompany(null, null, false);
    };
  }

  /** Until the player has touched the page a browser plays nothing, and notes would pile up. */
  get #running(): AudioContext | null {
    return this.#audio?.state === "running" && !preferences.peek().muted ? this.#audio : null;
  }

  #playCue(cue: Cue): void {
    const volume = cue.own ? 1 : RIVAL_VOLUME;
    const isCatch = cue.type === "crash" && cue.cause === "hunter";
    this.play(isCatch ? "caught" : cue.type === "apple" ? "bite" : cue.type, volume);
    if (cue.lost >= BIG_LOSS) this.play("spill", Math.min(1, volume + cue.lost / 40));
    if (cue.newLeader !== null) this.play("lead");
  }

  #wake(): void {
    if (preferences.peek().muted) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") void this.#audio.resume();
  }
}
