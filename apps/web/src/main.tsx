import { GameServer } from "@zmeika/client";
import { render } from "preact";
import { App } from "./screens/app.tsx";
import { Visit } from "./state/visit.ts";

render(<App visit={new Visit(new GameServer(location.origin))} />, document.body);
