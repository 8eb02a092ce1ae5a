import type { Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";

interface Inspected {
  getInspectData(): Promise<{ state: unknown }>;
}

/** The monitor reads a room's whole state, including its private parts. This hides a field from it, at any depth. */
export function hideFromMonitor(room: Room, field: string): void {
  const inspected = room as unknown as Inspected;
  const inspect = inspected.getInspectData.bind(room);
  inspected.getInspectData = async () => {
    const data = await inspect();
    const text = JSON.stringify(data.state, (key, value: unknown) => (key === field ? undefined : value));
    return { ...data, state: JSON.parse(text) as unknown };
  };
}

/**
 * The monitor's "Disconnect client" looks like a lost connection, so without this the player would come straight
 * back.
 */
export function removeOnMonitorsCall(room: Room): void {
  Object.assign(room, {
    _forceClientDisconnect: (sessionId: string) => room.kickClient(sessionId, CLOSE_CODES.removed),
  });
}
