import type { WorldSession } from "@zmeika/client";
import { type Cell, cellAt, type GameMap, WINDOW_REACH } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { waymarksOf } from "../../scene/landmarks.ts";
import { t } from "../../text/translate.ts";
import { runsOf } from "../../ui/map-preview.tsx";
import { seatColour } from "../../ui/palette.ts";
import { SIGNS } from "../../ui/signs.ts";
import { useDisplay } from "../room/use-display.ts";
import "./world-map.css";

/** This is a sign's size, as a share of the map's longer side. */
const SIGN_SIZE = 0.045;

function eyeOf({ game }: WorldSession): Cell {
  return game.you.own.eye;
}

/** Shows the world's map with the player's own position. Other players are not shown. */
export function WorldMap({ session }: { session: WorldSession }): VNode {
  const { map, you } = session.game;
  const { x, y } = useDisplay(session, eyeOf).value;
  const size = SIGN_SIZE * Math.max(map.width, map.height);
  const land = useMemo(() => <Land map={map} size={size} />, [map, size]);
  return (
    <svg
      class="world-map glass"
      role="img"
      aria-label={t("world.map", { x, y })}
      viewBox={`0 0 ${map.width} ${map.height}`}
    >
      {land}
      <rect
        class="window"
        x={x - WINDOW_REACH.x}
        y={y - WINDOW_REACH.y}
        width={2 * WINDOW_REACH.x + 1}
        height={2 * WINDOW_REACH.y + 1}
      />
      <circle cx={x + 0.5} cy={y + 0.5} r={0.75 * size} fill={seatColour(you.own.number - 1)} />
    </svg>
  );
}

function Land({ map, size }: { map: GameMap; size: number }): VNode {
  const { roads, landmarks } = waymarksOf(map);
  const paved = Array.from(roads, (index) => cellAt(map, index)).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  return (
    <>
      <path class="roads" d={paved.join("")} />
      <path class="walls" d={runsOf(map, /X+/g)} />
      <path class="safe" d={runsOf(map, /[S+]+/g)} />
      {landmarks.map(({ sign, cell }) => (
        <path
          key={sign}
          class="sign"
          d={SIGNS[sign]?.outline}
          fill={SIGNS[sign]?.colour}
          transform={`translate(${cell.x + 0.5} ${cell.y + 0.5}) scale(${size})`}
        />
      ))}
    </>
  );
}
