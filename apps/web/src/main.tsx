import { render } from "preact";
import { App } from "./app/app.tsx";
import { Navigation } from "./app/navigation.ts";
import { OwnPlayer } from "./app/own-player.ts";
import { quickMatch } from "./features/match/match-shortcuts.tsx";
import { MODES } from "./features/modes.ts";
import { PAGES } from "./features/pages.ts";
import { startWithTexts } from "./text/translate.ts";

const player = new OwnPlayer(location.origin);
const navigation = new Navigation(player.server, {
  modes: MODES,
  pages: [...PAGES.keys()],
  play: quickMatch,
});

startWithTexts(
  () => void player.ready.then(() => render(<App navigation={navigation} player={player} />, document.body)),
);
