import "../competition/competition.css";
import "./tournament.css";

export { BestGamePage, BigScreen } from "./big-screen.tsx";
export { TournamentPage } from "./tournament-page.tsx";
export { TournamentsPage } from "./tournaments-page.tsx";
