import { type AchievementId, ACHIEVEMENTS } from "@zmeika/client";
import type { VNode } from "preact";
import "./records.css";

const SNAKE = "M4 13.5h12a2.5 2.5 0 0 0 0-5H8a2.5 2.5 0 0 1 0-5h9M17 3.5h.5m0 0 2.5-1.2m-2.5 1.2L20 4.7";

/** Each picture is a set of strokes on a grid of 24 by 24, as the icons are. */
const PICTURES: Readonly<Record<AchievementId, string>> = {
  "beat-easy": "M5 15l7-6 7 6",
  "beat-steady": "M5 12l7-6 7 6M5 18l7-6 7 6",
  "beat-normal": "M5 9l7-6 7 6M5 15l7-6 7 6M5 21l7-6 7 6",
  "beat-expert": "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  "beat-champion": "M5 17 3 6l5.5 4L12 3.5l3.5 6.5L21 6l-2 11zM6 21h12",
  "no-crash": "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  marathon: "M4 13.5a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 9v4.5l3 2M9.5 2h5",
  harvest: "M12 8C6 4 2 10 5 17c2 5 5 4 7 3 2 1 5 2 7-3 3-7-1-13-7-9zm0 0c0-3 1-4.5 3.5-5.5",
  comeback: "M19.5 14a7.8 7.8 0 1 1-1.5-7l2 2m0-5v5h-5",
  "far-ahead": "M3 18l6-6 4 3 8-9m-6 0h6v6",
  "one-against-three": "M3 20v-7h6m0 7V7h6v13m0-5h6v5zM3 20h12M12 3v.1",
  lightning: "M13 3 5 13.5h6L10.5 21 19 10h-6z",
  pillars: "M12 3c10 3 8 7 0 9s-10 6 0 9M10 7.5h.1M14 16.5h.1",
  maze: "M9 4H4v16h11M14 4h6v16M9 15V9h6v6h5",
  "never-caught": "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10v2m5-2v2",
  "rated-win": "M4 4l16 16M20 4 4 20M14 19l5-5M5 14l5 5",
  "classic-25": SNAKE,
  "classic-50": SNAKE,
  "classic-100": SNAKE,
  "classic-200": SNAKE,
};

/** The words beside a medal say what it is, so it is only a picture. */
export function Medal({ id, isEarned }: { id: AchievementId; isEarned: boolean }): VNode {
  const { tier, needs } = ACHIEVEMENTS[id];
  return (
    <svg class="medal" viewBox="0 0 48 56" data-tier={isEarned ? tier : "open"} aria-hidden="true">
      <path class="ribbon" d="M12 36 8 54l7-3 5 5 4-14 4 14 5-5 7 3-4-18z" />
      <circle class="rim" cx="24" cy="23" r="22" />
      <circle class="face" cx="24" cy="23" r="18" />
      <path class="shine" d="M9 33A18 18 0 0 1 34 8z" />
      <path class="picture" transform="translate(12 11)" d={PICTURES[id]} />
      {needs.game === "classic" && (
        <text x="24" y="36.5">
          {needs.score}
        </text>
      )}
    </svg>
  );
}
