const ROOM_ADDRESS = /^\/[\w-]+\/([\w-]+)\?/;

/**
 * Colyseus parses a socket's address outside any `try`, so a bad address ends the process. It also looks up the
 * room's id in a plain object, where an id such as `constructor` finds something that is not a room.
 */
export function isRoomAddress(url = ""): boolean {
  const roomId = ROOM_ADDRESS.exec(url)?.[1];
  return roomId !== undefined && !(roomId in Object.prototype);
}
