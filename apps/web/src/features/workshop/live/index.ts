export { LivePanel } from "./live-panel.tsx";
