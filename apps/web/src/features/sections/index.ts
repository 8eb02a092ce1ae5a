import "./sections.css";

export { CompetePage } from "./compete-page.tsx";
export { CreatePage } from "./create-page.tsx";
export { WatchPage } from "./watch-page.tsx";
