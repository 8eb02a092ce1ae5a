import type { VNode } from "preact";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const BUBBLE = "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";

/** Each icon is a set of strokes on a grid of 24 by 24. */
const PATHS = {
  play: "M7 4.5v15L20 12z",
  pause: "M8 5v14M16 5v14",
  stepBack: "M18 6v12l-9-6zM6 6v12",
  stepOn: "M6 6v12l9-6zM18 6v12",
  save: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  magnifier: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21",
  chart: "M4 4v16h16M8 15l4-6 3 3 5-7",
  folder: "M3 6h6l2 3h10v10H3z",
  bolt: "M13 3 5 13.5h6L10.5 21 19 10h-6z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  sound: `${SPEAKER}M16 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12`,
  silence: `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`,
  sliders: "M4 7h8m6 0h2M4 17h2m6 0h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  leave: "M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4M10 12h11m-4-4 4 4-4 4",
  invite: "M6 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 20c0-7 13-7 13 0M19 8v6m-3-3h6",
  chat: BUBBLE,
  hush: `${BUBBLE}M9.5 8l5 5m0-5-5 5`,
  send: "M5 12h14m-6-6 6 6-6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  crown: "M5 18 3 7l5.5 4L12 4.5l3.5 6.5L21 7l-2 11z",
  again: "M19.5 14a7.8 7.8 0 1 1-1.5-7l2 2m0-5v5h-5",
  ghost: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10v2m5-2v2",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
  check: "M5 12.5 10 18 19 6.5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 21c0-8 15-8 15 0",
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  line: "M5 19 19 5",
  frame: "M4 6h16v12H4z",
  block: "M4 6h16v12H4zM4 9h16M4 12h16M4 15h16M4 7.5h16M4 10.5h16M4 13.5h16M4 16.5h16",
  hand: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  wall: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M8 20h13",
  undo: "M4 9h10a5.5 5.5 0 0 1 0 11h-3M8 5 4 9l4 4",
  redo: "M20 9H10a5.5 5.5 0 0 0 0 11h3M16 5l4 4-4 4",
  camera: "M3 7h12v10H3zM15 10.5 21 7v10l-6-3.5",
  pair: "M4.5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M13.5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20c0-7 10-7 10 0 0-7 10-7 10 0",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  back: "M19 12H5m6-6-6 6 6 6",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5.5 4 5.5M17 6h4c0 4-2 5.5-4 5.5M12 15v5m-4 0h8",
  snake: "M4 19h12a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h7M19.5 5h.1",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  chevron: "M6 15l6-6 6 6",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
