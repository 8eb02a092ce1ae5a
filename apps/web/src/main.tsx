import { GameServer } from "@zmeika/client";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { Navigation } from "./app/navigation.ts";

render(<App navigation={new Navigation(new GameServer(location.origin))} />, document.body);
