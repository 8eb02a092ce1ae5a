import type { MatchSession } from "@zmeika/client";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Controls, type Share, turning } from "../../input/controls.ts";
import { followDevices } from "../../input/devices.ts";

/** Turns a session's snake by its share of the devices. With no share, as outside play, the arrow keys scroll. */
export function useSteering(session: MatchSession | null, share: Share | null): Controls {
  const controls = useMemo(() => turning((direction) => session?.turn(direction)), [session]);
  useLayoutEffect(
    () => (session && share ? followDevices(controls, share) : undefined),
    [session, controls, share],
  );
  return controls;
}
