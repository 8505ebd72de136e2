import { render } from "preact";
import { App } from "./app";
import { startSession } from "./state/session";
import { applyTheme } from "./ui/theme";

applyTheme();
startSession();
render(<App />, document.body);
