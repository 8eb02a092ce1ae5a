import type { Room } from "@colyseus/core";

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
