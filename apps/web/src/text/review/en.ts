export const en = {
  review: {
    working: "Checking every move…",
    failed: "The review stopped before it was finished.",
    chance: "Chance of winning",
    score: "Score",
    percent: "{{percent}}\u00a0%",
    player: "Player",
    moments: "Costliest moments",
    flawless:
      "The review found no costly mistake by this player. A crash that no single move caused is not listed.",
    grade: { big: "Big mistake.", usual: "Mistake.", small: "Small mistake." },
    played: "Played: {{direction}}",
    better: "Better: {{direction}}",
    watch: "Show me",
    tryIt: "Try it from here",
    kind: {
      wall: "Hit a wall",
      self: "Hit its own body",
      body: "Hit a rival",
      pocket: "Dead end",
      cutOff: "Cut off",
      headOn: "Head-on risk",
      hunter: "Caught by a hunter",
      race: "Missed apple",
      detour: "Long way round",
    },
    reason: {
      wall: "The snake ran into a wall, although a safe move was there.",
      self: "The snake ran into its own body, although a safe move was there.",
      body: "The snake ran into {{rival}}, although a safe move was there.",
      pocket: {
        one: "This move led into a dead end. The snake crashed {{count}} move later.",
        other: "This move led into a dead end. The snake crashed {{count}} moves later.",
      },
      cutOff: "This move let {{rival}} close the way out.",
      headOn: {
        ahead: {
          one: "This move risked a head-on crash with {{rival}}, and with it a lead of {{count}} point.",
          other: "This move risked a head-on crash with {{rival}}, and with it a lead of {{count}} points.",
        },
        notAhead: "This move risked a head-on crash with {{rival}}, in which both snakes lose their points.",
      },
      hunter: "After this move, the snake could not get away from a hunter.",
      race: {
        one: "The snake could reach the apple first, in {{count}} move. It went another way, and {{rival}} ate it.",
        other:
          "The snake could reach the apple first, in {{count}} moves. It went another way, and {{rival}} ate it.",
      },
      detour: {
        one: "The snake took {{count}} move more than it needed to reach the apple.",
        other: "The snake took {{count}} moves more than it needed to reach the apple.",
      },
    },
  },
};
