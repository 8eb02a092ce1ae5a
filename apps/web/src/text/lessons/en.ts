export const en = {
  comments: {
    move: "The game calls move on every tick. Return a direction.",
    axes: "x grows to the right, y down. A snake cannot turn back.",
    behind: "The apple is behind: turn aside.",
  },
  field: { title: "Stay on the field" },
  apple: { title: "Reach the apple" },
  body: { title: "Avoid yourself" },
  maze: { title: "Find the way through a maze" },
  pockets: { title: "Keep out of pockets" },
  hunter: { title: "Escape a hunter" },
  race: { title: "Win a race" },
  normal: { title: "Beat Normal" },
};
