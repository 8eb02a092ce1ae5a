export const en = {
  local: {
    practice: "Practice",
    resume: "Go on",
    resumeKey: "Press P to go on.",
    uncounted: "This game was played in your browser, so it counts on no table.",
  },
};
