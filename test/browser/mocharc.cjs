module.exports = require("../mocha-config.cjs")({
  folder: "test/browser",
  longest: [
    "live-tournament",
    "ladder",
    "layout",
    "sights",
    "tournament-layout",
    "editor",
    "match",
    "journeys",
    "shared-screen",
    "webkit",
    "newcomer",
    "players",
  ],
  jobs: 4,
  timeout: 180_000,
});
