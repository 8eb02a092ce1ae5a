import type { Cue } from "@zmeika/client";
import { preferences } from "../app/preferences.ts";
import { type Note, SCORE, type Sound } from "./score.ts";

const RIVAL_VOLUME = 0.35;
const ATTACK_SECONDS = 0.005;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.0001;

export class Sounds {
  /** Made on first use, since a browser warns of one that is made before the player has touched the page. */
  #audio: AudioContext | undefined;

  play(sound: Sound, volume = 1): void {
    const audio = this.#wake();
    // Until the player has touched the page a browser plays nothing, and notes would pile up.
    if (audio?.state === "running") for (const note of SCORE[sound]) playNote(audio, note, volume);
  }

  playCue(cue: Cue): void {
    const isCatch = cue.type === "crash" && cue.cause === "hunter";
    this.play(isCatch ? "caught" : cue.type === "apple" ? "bite" : cue.type, cue.own ? 1 : RIVAL_VOLUME);
  }

  /** Safari starts audio only from within a gesture. Returns its teardown. */
  wakeOnGesture(): () => void {
    const listening = new AbortController();
    for (const type of ["pointerup", "keyup"])
      addEventListener(type, () => this.#wake(), { signal: listening.signal });
    return () => listening.abort();
  }

  #wake(): AudioContext | null {
    if (preferences.peek().muted) return null;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") void this.#audio.resume();
    return this.#audio;
  }
}

function playNote(
  context: AudioContext,
  { wave, pitch, to, start, length, volume }: Note,
  scale: number,
): void {
  const at = context.currentTime + start;
  const oscillator = new OscillatorNode(context, { type: wave });
  oscillator.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(to ?? pitch, at + length);
  const envelope = new GainNode(context, { gain: SILENCE });
  envelope.gain
    .setValueAtTime(SILENCE, at)
    .exponentialRampToValueAtTime(volume * scale, at + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, at + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(at);
  oscillator.stop(at + length);
}
