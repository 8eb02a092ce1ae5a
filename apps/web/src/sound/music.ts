import { type Note, playNote } from "./note.ts";
import type { Tune } from "./tune.ts";

const STEPS_A_BAR = 8;
/** The music is much quieter than the game's sounds. */
const VOLUME = 0.16;
const FADE_SECONDS = 0.5;
/** Notes are scheduled this far ahead, so that a slow frame does not hold one up. */
const AHEAD_SECONDS = 0.5;
/** The music has this tempo in the last seconds of a match. */
const HURRIED_TEMPO = 150;

/**
 * Returns the notes that begin on one step. The melody rests in every second loop, so that it does not become tiring.
 */
export function notesOn(
  { key, chords, melody, lead, tempo }: Tune,
  step: number,
  isHurried: boolean,
): Note[] {
  const steps = melody.trim().split(/\s+/);
  const hertz = (pitch: number): number => 440 * 2 ** ((key + pitch - 69) / 12);
  const chord = chords[Math.floor(step / STEPS_A_BAR) % chords.length] ?? [];
  const [root = 0] = chord;
  const pluck = (pitch: number, volume: number): Note[] => [
    { wave: lead.wave, pitch: hertz(pitch), start: 0, attack: lead.attack, length: 2 * lead.release, volume },
    {
      wave: "sine",
      pitch: lead.overtone * hertz(pitch),
      start: 0,
      length: 0.6 * lead.release,
      volume: 0.18 * volume,
    },
  ];
  const bar = (4 * 60) / tempo;
  const pads = step % STEPS_A_BAR > 0 ? [] : [root - 12, ...chord];
  const isResting = !isHurried && Math.floor(step / steps.length) % 2 === 1;
  const pitch = isResting
    ? step % 2
      ? NaN
      : 12 + (chord[(step / 2) % chord.length] ?? 0)
    : parseInt(steps[step % steps.length] ?? "");
  return [
    ...pads.map((each): Note => ({
      wave: "sine",
      pitch: hertz(each),
      start: 0,
      attack: 0.3 * bar,
      length: 2.4 * bar,
      volume: 0.1,
    })),
    ...(Number.isNaN(pitch) ? [] : pluck(pitch, isResting ? 0.12 : 0.3)),
    ...(isHurried
      ? [{ wave: "triangle", pitch: hertz(root - 12), start: 0, length: 0.3, volume: 0.6 } as const]
      : []),
  ];
}

/** Plays one tune in a loop, for as long as `keepUp` is called. */
export class Music {
  readonly tune: Tune;
  readonly #output: GainNode;
  readonly #sources: AudioScheduledSourceNode[];
  #step = 0;
  #due = 0;

  constructor(context: BaseAudioContext, tune: Tune) {
    this.tune = tune;
    this.#output = new GainNode(context, { gain: 0 });
    this.#output.connect(context.destination);
    this.#sources = blow(this.#output, tune.air);
  }

  keepUp(isHurried: boolean): void {
    const now = this.#output.context.currentTime;
    if (this.#due > now + AHEAD_SECONDS) return;
    // The music fades out in a hidden tab, because no frame calls `keepUp` there.
    this.#output.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(VOLUME, now, FADE_SECONDS)
      .setTargetAtTime(0, now + 2, FADE_SECONDS);
    for (this.#due = Math.max(this.#due, now); this.#due <= now + AHEAD_SECONDS; this.#step++) {
      for (const note of notesOn(this.tune, this.#step, isHurried)) playNote(this.#output, note, this.#due);
      this.#due += 30 / (isHurried ? HURRIED_TEMPO : this.tune.tempo);
    }
  }

  stop(): void {
    const now = this.#output.context.currentTime;
    this.#output.gain.cancelScheduledValues(now).setTargetAtTime(0, now, 0.1);
    for (const source of this.#sources) source.stop(now + FADE_SECONDS);
  }
}

function blow(output: AudioNode, { pitch, sharpness, flutter }: Tune["air"]): AudioScheduledSourceNode[] {
  const { context } = output;
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  const level = 0.03 * Math.sqrt(sharpness);
  const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
  const swell = new OscillatorNode(context, { frequency: flutter });
  const gain = new GainNode(context, { gain: level });
  swell.connect(new GainNode(context, { gain: 0.7 * level })).connect(gain.gain);
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: sharpness }))
    .connect(gain)
    .connect(output);
  for (const source of [noise, swell]) source.start();
  return [noise, swell];
}
