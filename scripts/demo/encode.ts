import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { FPS, FRAME_PATTERN, type Shot } from "./footage.ts";

const DISSOLVE_SECONDS = 0.3;

/** Joins the shots with dissolves, and returns the video's length in seconds. */
export function encode(shots: readonly Shot[], file: string, mostMegabytes: number): number {
  const filters: string[] = [];
  let seconds = shots[0]?.seconds ?? 0;
  let joined = "[0]";
  for (const [index, shot] of shots.entries()) {
    if (index === 0) continue;
    const offset = seconds - DISSOLVE_SECONDS;
    filters.push(
      `${joined}[${index}]xfade=duration=${DISSOLVE_SECONDS}:offset=${offset.toFixed(3)}[j${index}]`,
    );
    joined = `[j${index}]`;
    seconds = offset + shot.seconds;
  }
  // JPEG uses the full range of brightness, which many video players would clip.
  filters.push(`${joined}scale=out_range=tv:out_color_matrix=bt709,format=yuv420p`);

  const kilobits = Math.floor((mostMegabytes * 8000) / seconds);
  const args = [
    ["-y", "-loglevel", "error"],
    ...shots.map(({ folder }) => ["-framerate", String(FPS), "-i", join(folder, FRAME_PATTERN)]),
    ["-filter_complex", filters.join(";")],
    [
      "-c:v",
      "libx264",
      "-crf",
      "19",
      "-preset",
      "slow",
      "-maxrate",
      `${kilobits}k`,
      "-bufsize",
      `${2 * kilobits}k`,
    ],
    ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"],
    ["-movflags", "+faststart", file],
  ];
  execFileSync("ffmpeg", args.flat(), { stdio: "inherit" });
  return seconds;
}
