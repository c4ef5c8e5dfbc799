import type { JSX } from "preact";
import { OwnNames } from "../archive/own-names";
import { host } from "../state/host";
import { settings, thinkingSeconds } from "../state/settings";
import { change } from "../state/stored";
import { Choice } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { text } from "./text";

function Shortcuts(): JSX.Element {
  const shortcuts = [
    [["←", "→"], text.keyStep],
    [["↑", "↓"], text.keyVariations],
    [["Home", "End"], text.keyEnds],
    [["f", "5"], text.keySquare],
    [["Enter"], text.keyLine],
    [["Esc"], text.keyLeave],
    [["Ctrl", "Z"], text.keyUndo],
    [["Ctrl", "Shift", "Z"], text.keyRedo],
    [["Ctrl", "V"], text.keyPaste],
  ] as const;
  return (
    <div class="field">
      <span>{text.keys}</span>
      <dl class="shortcuts">
        {shortcuts.map(([keys, meaning]) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </div>
  );
}

export function SettingsDialog(): JSX.Element {
  const { theme, language, effort } = settings.value;
  const { position, review, move } = thinkingSeconds.value;
  return (
    <Dialog title={text.settings}>
      <Choice
        label={text.theme}
        value={theme}
        options={(["auto", "light", "dark"] as const).map((each) => [each, text[each]])}
        onChange={(value) => change(settings, { theme: value })}
      />
      <Choice<typeof language>
        label={text.language}
        value={language}
        options={[
          ["auto", text.auto],
          ["en", <span lang="en">English</span>],
          ["ja", <span lang="ja">日本語</span>],
        ]}
        onChange={(value) => change(settings, { language: value })}
      />
      <div>
        <Choice
          label={text.effort}
          value={effort}
          options={(["quick", "normal", "deep"] as const).map((each) => [each, text[each]])}
          onChange={(value) => change(settings, { effort: value })}
        />
        <p class="note">{text.effortNote(position, review, move)}</p>
      </div>
      <OwnNames />
      {host.Settings && <host.Settings />}
      <hr />
      <Shortcuts />
      <a class="note licences" href="licences.txt" target="_blank">
        {text.licences}
      </a>
    </Dialog>
  );
}
