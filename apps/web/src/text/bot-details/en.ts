export const en = {
  marks: "Marks",
  saw: "What the bot saw",
  whole: "The whole view as JSON",
  items: { one: "{{count}} item", other: "{{count}} items" },
  you: "your snake",
  head: "head",
};
