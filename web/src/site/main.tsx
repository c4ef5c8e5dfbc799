import "../ui/theme.css";
import { render } from "preact";
import { App } from "../shell/app";
import { host } from "../state/host";
import { startEngine } from "./engine";
import { DeviceStatus, SiteNotices } from "./status";

// A backup may be as large as all of WTHOR.
host.maxMessageBytes = 256 * 2 ** 20;
host.restsWhenHidden = true;
host.Notices = SiteNotices;
host.Settings = DeviceStatus;
render(<App />, document.body);
startEngine();
