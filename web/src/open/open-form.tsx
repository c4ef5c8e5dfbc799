import "./open.css";
import { FolderOpen, List } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { RecentGames } from "../history/recent-games";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { collection } from "./collection";
import { EncodingChoice } from "./encoding";
import { openFiles, openText, reopenInEncoding, showCollection } from "./open";
import { text } from "./text";

export function OpenForm({ autofocus }: { autofocus?: boolean }): JSX.Element {
  const [typed, setTyped] = useState("");
  const fileInput = useRef<HTMLInputElement>(null);
  const onFile = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    openFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <>
      <label class="field">
        <span>{text.field}</span>
        <textarea
          class="code"
          rows={3}
          placeholder="f5d6c3d3c4…"
          spellcheck={false}
          autofocus={autofocus}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onPaste={(event) => typed === "" && openText(event.clipboardData?.getData("text") ?? "")}
        />
      </label>
      <div class="row">
        <Button disabled={typed.trim() === ""} onClick={() => openText(typed)}>
          {text.read}
        </Button>
        <Button icon={FolderOpen} onClick={() => fileInput.current?.click()}>
          {text.chooseFile}
        </Button>
      </div>
      <input type="file" multiple hidden ref={fileInput} onChange={onFile} />
      <p class="note">{text.formats}</p>
    </>
  );
}

export function OpenDialog(): JSX.Element {
  return (
    <Dialog title={text.title}>
      <OpenForm autofocus />
      <EncodingChoice onChange={reopenInEncoding} />
      {collection.value && (
        <Button icon={List} onClick={showCollection}>
          {text.backToList(collection.value.games)}
        </Button>
      )}
      <RecentGames />
    </Dialog>
  );
}
