const ROOM_ADDRESS = /^\/[\w-]+\/([\w-]+)\?/;

/**
 * The transport parses a socket's address outside any `try`, and looks the room's id up in a plain object,
 * where `constructor` finds something. Either ends the process.
 */
export function isRoomAddress(url = ""): boolean {
  const roomId = ROOM_ADDRESS.exec(url)?.[1];
  return roomId !== undefined && !(roomId in Object.prototype);
}
