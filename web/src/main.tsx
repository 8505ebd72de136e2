import { render } from "preact";
import { App } from "./app";
import { startBuzzing } from "./player/summons";
import { startListening } from "./state/live";
import { startSession } from "./state/session";
import { applyTheme } from "./ui/theme";

applyTheme();
startListening();
startBuzzing();
startSession();
render(<App />, document.body);
