import type { Note } from "./note.ts";

function tune(pitches: readonly number[], pace: number): Note[] {
  return pitches.map((pitch, index) => {
    const length = index === pitches.length - 1 ? pace * 4 : pace * 1.6;
    return { wave: "triangle", pitch, start: index * pace, length, volume: 0.3 };
  });
}

export const SCORE = {
  count: [{ wave: "sine", pitch: 523, start: 0, length: 0.14, volume: 0.3 }],
  go: [{ wave: "sine", pitch: 1047, start: 0, length: 0.35, volume: 0.3 }],
  call: tune([784, 988, 1175, 988, 1319], 0.13),
  chat: [{ wave: "sine", pitch: 880, to: 1175, start: 0, length: 0.09, volume: 0.12 }],
  bite: [
    { wave: "square", pitch: 240, to: 110, start: 0, length: 0.05, volume: 0.1 },
    { wave: "sine", pitch: 660, to: 1320, start: 0.03, length: 0.16, volume: 0.35 },
  ],
  crash: [
    { wave: "sawtooth", pitch: 220, to: 40, start: 0, length: 0.35, volume: 0.22 },
    { wave: "square", pitch: 147, to: 31, start: 0.02, length: 0.25, volume: 0.14 },
    { wave: "sine", pitch: 90, to: 35, start: 0, length: 0.4, volume: 0.5 },
  ],
  caught: [
    { wave: "sine", pitch: 392, to: 1568, start: 0, length: 0.22, volume: 0.25 },
    { wave: "triangle", pitch: 1245, to: 156, start: 0.2, length: 0.7, volume: 0.3 },
    { wave: "sine", pitch: 1175, to: 147, start: 0.24, length: 0.7, volume: 0.2 },
  ],
  strike: [
    { wave: "sawtooth", pitch: 1400, to: 260, start: 0, length: 0.11, volume: 0.12 },
    { wave: "square", pitch: 180, to: 90, start: 0.08, length: 0.05, volume: 0.12 },
  ],
  kill: [
    { wave: "sine", pitch: 120, to: 35, start: 0, length: 0.3, volume: 0.5 },
    { wave: "triangle", pitch: 740, to: 110, start: 0.04, length: 0.5, volume: 0.28 },
  ],
  tick: [{ wave: "triangle", pitch: 392, to: 330, start: 0, length: 0.09, volume: 0.25 }],
  lead: tune([659, 880, 1319], 0.07).map((note) => ({ ...note, start: note.start + 0.15, volume: 0.16 })),
  spill: [
    { wave: "sine", pitch: 70, to: 24, start: 0, length: 1.1, volume: 0.5 },
    ...tune([2093, 1760, 1976, 1568, 1319, 1397, 1047, 880], 0.07).map((note) => ({ ...note, volume: 0.12 })),
  ],
  win: tune([523, 659, 784, 1047], 0.11),
  lose: tune([392, 349, 311, 262], 0.15),
} as const satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SCORE;
