const ROOM_ADDRESS = /^\/[\w-]+\/([\w-]+)\?/;

/**
 * Returns the room's id, if the socket's address is safe to pass on. Colyseus parses the address outside any `try`,
 * so a bad one ends the process. It also looks up the id in a plain object, where `constructor` finds something that
 * is not a room.
 */
export function roomIdIn(url = ""): string | undefined {
  const roomId = ROOM_ADDRESS.exec(url)?.[1];
  return roomId === undefined || roomId in Object.prototype ? undefined : roomId;
}
