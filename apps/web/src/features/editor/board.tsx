import {
  ahead,
  type Cell,
  centreOf,
  type Direction,
  type GameMap,
  type MapProblem,
  matchFit,
  sameCell,
  startingSnake,
} from "@zmeika/rules";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isShortcut } from "../../input/keys.ts";
import { t } from "../../text/editor/index.ts";
import { seatColour } from "../../ui/palette.ts";
import type { Draft } from "./draft.ts";
import { brushAt, type Drawing } from "./drawing.ts";
import type { Pencil } from "./pencil.ts";

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};
const COLOURS: Readonly<Record<string, readonly number[]>> = {
  ".": [31, 64, 52, 255],
  X: [207, 211, 216, 255],
  H: [176, 112, 255, 255],
  S: [255, 255, 255, 255],
  "+": [158, 140, 72, 255],
};
const RIGHT_BUTTON = 2;
/** Only the first four hunters are used, so the board draws no more letters than this. */
const MOST_LETTERS = 40;

interface Props {
  readonly draft: Draft;
  readonly pencil: Pencil;
  readonly zoom: number;
  readonly problems: readonly MapProblem[];
  readonly deadEnds: readonly Cell[];
}

/** Shows the drawing from above, with a pixel for each cell and scalable marks on top. */
export function Board({ draft, pencil, zoom, problems, deadEnds }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const helpId = useId();
  const drawing = draft.shown.value;
  const { width, height } = drawing;
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(pixelsOf(drawing), 0, 0), [drawing]);

  const point = ({ clientX, clientY, isPrimary }: PointerEvent): void => {
    const box = canvas.current?.getBoundingClientRect();
    if (box && isPrimary)
      pencil.moveTo({
        x: Math.floor(((clientX - box.left) / box.width) * width),
        y: Math.floor(((clientY - box.top) / box.height) * height),
      });
  };
  return (
    <div
      class="board"
      data-hand={pencil.shape.value === "hand"}
      style={{ "--width": width, "--height": height, "--zoom": zoom }}
    >
      <div
        class="sheet"
        role="application"
        tabIndex={0}
        aria-label={t("editor.board.label")}
        aria-describedby={helpId}
        onPointerDown={(event) => {
          pencil.cancel();
          // A second finger scrolls the board, and does not draw.
          if (!event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          point(event);
          pencil.press(event.button === RIGHT_BUTTON ? "floor" : undefined);
        }}
        onPointerMove={point}
        onPointerUp={() => pencil.lift()}
        onPointerCancel={() => pencil.cancel()}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={(event) => press(pencil, event)}
        onKeyUp={({ key }) =>
          (key === " " || key === "Enter") && pencil.shape.value === "pen" && pencil.lift()
        }
        onBlur={() => pencil.cancel()}
      >
        <canvas ref={canvas} width={width} height={height} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path class="grid" d={gridOf(drawing)} />
          <Marks map={draft.map.value} />
          <path class="dead-ends" d={deadEnds.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join("")} />
          {problems
            .flatMap((problem) => cellsWith(problem, draft.map.value))
            .map(({ x, y }, index) => (
              <rect key={index} class="problem" x={x} y={y} width={1} height={1} />
            ))}
          <Cursor pencil={pencil} zoom={zoom} />
        </svg>
      </div>
      <p id={helpId} class="unseen">
        {t("editor.board.keys")}
      </p>
      <Whereabouts draft={draft} pencil={pencil} />
    </div>
  );
}

function cellsWith({ code, cell, values }: MapProblem, map: GameMap): Cell[] {
  if (code === "spareHunters") return map.hunterStarts.slice(Number(values?.most), MOST_LETTERS);
  return cell ? [cell] : [];
}

/** The pen draws while Space is held. A shape takes one press for each end. */
function press(pencil: Pencil, event: KeyboardEvent): void {
  const direction = ARROWS[event.key];
  const isPress = event.key === " " || event.key === "Enter";
  if (isShortcut(event) || !(direction ?? (isPress || event.key === "Escape"))) return;
  event.preventDefault();
  if (direction) pencil.moveTo(ahead(pencil.cell, direction, event.shiftKey ? 5 : 1));
  else if (!isPress) pencil.cancel();
  else if (event.repeat) return;
  else if (pencil.isDown) pencil.lift();
  else pencil.press();
}

function Marks({ map }: { map: GameMap }): VNode {
  const centre = centreOf(map);
  const letter = ({ x, y }: Cell, text: string): VNode => (
    <text key={`${x} ${y}`} x={x + 0.5} y={y + 0.78}>
      {text}
    </text>
  );
  return (
    <g>
      {map.hunterStarts.slice(0, MOST_LETTERS).map((cell) => letter(cell, "H"))}
      {map.spawn && letter(map.spawn, "S")}
      {matchFit(map).obstacle?.code !== "tooSmall" &&
        [0, 1, 2, 3].map((seat) => {
          const { body } = startingSnake(map, seat);
          const [head = centre] = body;
          return (
            <g key={seat} style={{ color: seatColour(seat) }}>
              <polyline class="start" points={body.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ")} />
              <circle cx={head.x + 0.5} cy={head.y + 0.5} r={0.42} fill="currentColor" />
              {letter(head, String(seat + 1))}
            </g>
          );
        })}
      {!sameCell(map.spawn, centre) && (
        <circle class="apple" cx={centre.x + 0.5} cy={centre.y + 0.5} r={0.3} />
      )}
    </g>
  );
}

/** The cursor is a separate component, so that moving it does not redraw the board. */
function Cursor({ pencil, zoom }: Pick<Props, "pencil" | "zoom">): VNode {
  const mark = useRef<SVGRectElement>(null);
  const { x, y } = pencil.cell;
  useLayoutEffect(() => {
    mark.current?.scrollIntoView({ block: "center", inline: "center" });
  }, [zoom]);
  useLayoutEffect(() => {
    if (mark.current?.closest(".sheet:focus-visible:not(:hover)"))
      mark.current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [x, y]);
  return <rect ref={mark} class="cursor" x={x} y={y} width={1} height={1} />;
}

function Whereabouts({ draft, pencil }: Pick<Props, "draft" | "pencil">): VNode {
  const { cell } = pencil;
  return (
    <p class="unseen" role="status">
      {`${t("editor.board.position", { row: cell.y + 1, column: cell.x + 1 })}: ${t(`editor.cell.${brushAt(draft.shown.value, cell) ?? "floor"}`)}`}
    </p>
  );
}

function pixelsOf({ width, height, cells }: Drawing): ImageData {
  const image = new ImageData(width, height);
  for (let index = 0; index < cells.length; index++)
    image.data.set(COLOURS[cells.charAt(index)] ?? [], 4 * index);
  return image;
}

function gridOf({ width, height }: Drawing): string {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, at) => line(at + 1)).join("");
  return lines(width, (x) => `M${x} 0v${height}`) + lines(height, (y) => `M0 ${y}h${width}`);
}
