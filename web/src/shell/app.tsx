import "./shell.css";
import { FolderOpen, Save, Settings, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SaveDialog } from "../archive/saving";
import { text as archiveText } from "../archive/text";
import { shownPlace } from "../board/shown";
import type { Place } from "../game/record";
import { DropZone } from "../open/drop-zone";
import { openLink } from "../open/open";
import { OpenDialog } from "../open/open-form";
import { text as openText } from "../open/text";
import { ShareDialog } from "../share/share-dialog";
import { text as shareText } from "../share/text";
import { language } from "../state/language";
import { navigate, route } from "../state/route";
import { settings } from "../state/settings";
import { study } from "../study/state";
import { dropSecondClicks } from "../ui/clicks";
import { Button, IconButton } from "../ui/controls";
import { dialog, showDialog } from "../ui/dialog";
import { Notices } from "./notices";
import { SettingsDialog } from "./settings-dialog";
import { text } from "./text";
import type { View } from "./view";
import { views } from "./views";

function Header({ view }: { view: View }): JSX.Element {
  const shown = (): Place => shownPlace() ?? study.value;
  // While its mistakes are retried, it is still the reviewed game that one saves.
  const toSave = (): Place => (view.id === "review" ? study.value : shown());
  const share = (): void =>
    showDialog(<ShareDialog place={shown()} view={view.id === "review" ? view.id : "analyse"} />);
  return (
    <header class="header">
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} /> Kaeshi
      </h1>
      <nav aria-label={text.views}>
        {views.map(
          ({ id, title, icon: Icon, isBusy }) =>
            Icon && (
              <a
                href={`#/${id}`}
                aria-current={id === view.id && "page"}
                class={isBusy?.() ? "working" : undefined}
              >
                <Icon size={18} aria-hidden />
                {title()}
              </a>
            ),
        )}
      </nav>
      <div class="header-actions">
        <Button kind="quiet" icon={FolderOpen} onClick={() => showDialog(<OpenDialog />)}>
          {openText.open}
        </Button>
        <Button kind="quiet" icon={Share2} onClick={share}>
          {shareText.title}
        </Button>
        <IconButton
          icon={Save}
          label={archiveText.saveTitle}
          onClick={() => showDialog(<SaveDialog game={toSave().game} />)}
        />
        <IconButton
          icon={Settings}
          label={text.settings}
          onClick={() => showDialog(<SettingsDialog />)}
        />
      </div>
    </header>
  );
}

export function App(): JSX.Element {
  const { view: id, query } = route.value;
  const view = views.find((each) => each.id === id) ?? views[0];
  const { theme } = settings.value;
  const lang = language.value;
  useLayoutEffect(() => {
    document.documentElement.dataset["theme"] = theme;
    document.documentElement.lang = lang;
    document.title = `${view.title()} · Kaeshi`;
  }, [theme, lang, view]);
  useLayoutEffect(() => {
    // The link then leaves the address, so that a reload keeps the user's changes.
    if (query.has("game")) openLink(query, () => navigate(view.id, { replace: true }));
  }, [query]);
  useLayoutEffect(dropSecondClicks, []);
  return (
    <>
      <Header view={view} />
      <main tabIndex={-1}>
        <view.Component />
      </main>
      <Notices />
      <DropZone onFiles={view.onFiles} />
      {dialog.value}
    </>
  );
}
