export const en = {
  inspector: {
    title: "Details",
    more: "More",
    tick: "Tick",
    nextCrash: "Next crash",
    nextFault: "Next fault",
    snakes: "Snakes at this tick",
    offBoard: "not on the field",
    apple: "Apple {{cell}}",
    answer: "Answer: {{direction}}",
    time: "{{ms}} of {{limit}} ms",
    fault: "Fault:",
    dropped: "The bot printed too much, so its notes for this tick were not kept.",
    crash: {
      wall: "Next it hits a wall at {{cell}}",
      self: "Next it runs into itself at {{cell}}",
      body: "Next it runs into a rival at {{cell}}",
      "head-on": "Next it crashes head-on at {{cell}}",
      hunter: "Next a hunter catches it at {{cell}}",
    },
  },
};
