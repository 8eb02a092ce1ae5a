import type { Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";

interface Inspected {
  getInspectData(): Promise<{ state: unknown }>;
}

/** The monitor reads a room's whole state, whatever its views let clients see. This takes a field out, at any depth. */
export function hideFromMonitor(room: Room, field: string): void {
  const inspected = room as unknown as Inspected;
  const inspect = inspected.getInspectData.bind(room);
  inspected.getInspectData = async () => {
    const data = await inspect();
    const text = JSON.stringify(data.state, (key, value: unknown) => (key === field ? undefined : value));
    return { ...data, state: JSON.parse(text) as unknown };
  };
}

/** The monitor's "Disconnect client" closes a socket as a lost connection would, so the player comes straight back. */
export function removeOnMonitorsCall(room: Room): void {
  Object.assign(room, {
    _forceClientDisconnect: (sessionId: string) => room.kickClient(sessionId, CLOSE_CODES.removed),
  });
}
