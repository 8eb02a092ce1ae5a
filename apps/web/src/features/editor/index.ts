// The page loads all of this on demand.
export { EditorPage } from "./editor-page.tsx";
export { MapPage } from "./map-page.tsx";
