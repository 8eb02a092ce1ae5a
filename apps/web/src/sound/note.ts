export interface Note {
  readonly wave: OscillatorType;
  /** The pitch is in hertz. If `to` is given, the pitch slides to it. */
  readonly pitch: number;
  readonly to?: number;
  /** Times are in seconds. */
  readonly start: number;
  readonly attack?: number;
  readonly length: number;
  readonly volume: number;
}

const SHARP_ATTACK = 0.005;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.0001;

/** The note's `start` counts from `origin`, on the output's clock. */
export function playNote(output: AudioNode, note: Note, origin: number, scale = 1): void {
  const { wave, pitch, to = pitch, start, attack = SHARP_ATTACK, length, volume } = note;
  const at = origin + start;
  const oscillator = new OscillatorNode(output.context, { type: wave });
  oscillator.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(to, at + length);
  const envelope = new GainNode(output.context, { gain: SILENCE });
  envelope.gain
    .setValueAtTime(SILENCE, at)
    .linearRampToValueAtTime(volume * scale, at + attack)
    .exponentialRampToValueAtTime(SILENCE, at + length);
  oscillator.connect(envelope).connect(output);
  oscillator.start(at);
  oscillator.stop(at + length);
}
