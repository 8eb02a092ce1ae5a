/**
 * These signs mark a world's landmarks on the ground and on the map. Each outline fits from -1 to 1, and needs no
 * colour.
 */
export const SIGNS = [
  { colour: "#7fe3ff", outline: "M0 -1L.95 .75H-.95Z" },
  {
    colour: "#ffd84a",
    outline: "M0 -1L.28 -.34L.98 -.28L.45 .2L.6 .9L0 .52L-.6 .9L-.45 .2L-.98 -.28L-.28 -.34Z",
  },
  {
    colour: "#ff9a4a",
    outline:
      "M-.85 0A.85 .85 0 1 0 .85 0A.85 .85 0 1 0 -.85 0M-.35 0A.35 .35 0 1 1 .35 0A.35 .35 0 1 1 -.35 0",
  },
  { colour: "#ff7aa8", outline: "M0 .9C-1.6 -.2 -.6 -1.35 0 -.45C.6 -1.35 1.6 -.2 0 .9" },
  { colour: "#8ef070", outline: "M-.32 -.9H.32V-.32H.9V.32H.32V.9H-.32V.32H-.9V-.32H-.32Z" },
  { colour: "#c09aff", outline: "M.55 -.8A.92 .92 0 1 0 .55 .8A1 1 0 0 1 .55 -.8" },
  { colour: "#f4f0e6", outline: "M-.72 -.72H.72V.72H-.72Z" },
  { colour: "#58f0c8", outline: "M0 -1L.72 0L0 1L-.72 0Z" },
] as const;
