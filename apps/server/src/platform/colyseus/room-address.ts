const ROOM_ADDRESS = /^\/[\w-]+\/([\w-]+)\?/;

/**
 * The transport parses a socket's address outside any `try`, so a bad one ends the process. It also looks the
 * room's id up in a plain object, where `constructor` finds something that is not a room.
 */
export function isRoomAddress(url = ""): boolean {
  const roomId = ROOM_ADDRESS.exec(url)?.[1];
  return roomId !== undefined && !(roomId in Object.prototype);
}
