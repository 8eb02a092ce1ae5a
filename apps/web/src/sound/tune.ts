/** A tune is a place's music. Pitches are in semitones above `key`, which is a MIDI note. */
export interface Tune {
  /** The tempo is in beats a minute. A bar has four beats. */
  readonly tempo: number;
  readonly key: number;
  /** Each bar has one chord. */
  readonly chords: readonly (readonly number[])[];
  /** A bar has eight steps, separated by spaces. A step is a pitch, or a dot for silence. */
  readonly melody: string;
  /** Times are in seconds, and `overtone` is a multiple of the pitch. */
  readonly lead: {
    readonly wave: OscillatorType;
    readonly attack: number;
    readonly release: number;
    readonly overtone: number;
  };
  /** The sound of wind, water or crickets is noise around `pitch` hertz, which swells `flutter` times a second. */
  readonly air: { readonly pitch: number; readonly sharpness: number; readonly flutter: number };
}
