export type { OwnBot } from "./bot-folder.ts";
export { ShelfBar } from "./shelf-bar.tsx";
export type { Shelf } from "./shelf.ts";
export { useShelf } from "./use-shelf.ts";
