import "./ui/theme.css";
import { render } from "preact";
import { connect } from "./engine/client";
import { webSocketTransport } from "./engine/web-socket";
import { App } from "./shell/app";

connect(webSocketTransport);
render(<App />, document.body);
