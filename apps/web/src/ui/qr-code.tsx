import type { VNode } from "preact";
import { useLoaded } from "../app/use-loaded.ts";

/** The encoder is fetched when the first code is shown, since no match needs it. */
export function QrCode({ text, label }: { text: string; label: string }): VNode | null {
  const { value: code } = useLoaded(async () => {
    const { size, data } = (await import("uqr")).encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return code ? (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${code.size} ${code.size}`}>
      <path d={code.path} />
    </svg>
  ) : null;
}
