/** A place's music. Pitches are in semitones above `key`, which is a MIDI note. */
export interface Tune {
  /** Beats a minute. A bar has four. */
  readonly tempo: number;
  readonly key: number;
  /** One for each bar. */
  readonly chords: readonly (readonly number[])[];
  /** Eight steps to a bar, between spaces: a pitch, or a dot for none. */
  readonly melody: string;
  /** Times are in seconds, and `overtone` is a multiple of the pitch. */
  readonly lead: {
    readonly wave: OscillatorType;
    readonly attack: number;
    readonly release: number;
    readonly overtone: number;
  };
  /** Wind, water or crickets: noise about `pitch` hertz, which swells `flutter` times a second. */
  readonly air: { readonly pitch: number; readonly sharpness: number; readonly flutter: number };
}
