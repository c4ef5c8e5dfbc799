import "./ui/theme.css";
import { render } from "preact";
import { connect } from "./engine/client";
import { webSocketTransport } from "./engine/web-socket";
import { LinkSiteField } from "./share/link-site";
import { App } from "./shell/app";
import { host } from "./state/host";

host.Settings = LinkSiteField;
connect(webSocketTransport);
render(<App />, document.body);
