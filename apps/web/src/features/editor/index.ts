// The page loads the editor on demand.
export { EditorPage } from "./editor-page.tsx";
export { MapPage } from "./map-page.tsx";
