export const en = {
  workshop: "Workshop",
  guide: "Guide",
  teaching: "For teachers",
  print: "Print",
  contents: "On this page",
  examples: "Examples in",
};
