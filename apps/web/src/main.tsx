import { GameServer } from "@zmeika/client";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { Navigation } from "./app/navigation.ts";
import { playerKey } from "./app/player-key.ts";
import { quickMatch } from "./features/match/match-shortcuts.tsx";
import { MODES } from "./features/modes.ts";

const navigation = new Navigation(new GameServer(location.origin, { key: playerKey() }), {
  modes: MODES,
  play: quickMatch,
});

render(<App navigation={navigation} />, document.body);
