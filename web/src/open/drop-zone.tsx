import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTyping } from "../ui/keys";
import { openFiles, openText } from "./open";
import { text } from "./text";

interface DropZoneProps {
  onFiles?: (files: File[]) => void;
}

/** Opens whatever is pasted or dropped anywhere on the page. */
export function DropZone({ onFiles = openFiles }: DropZoneProps): JSX.Element | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const receive = (event: Event, data: DataTransfer | null): void => {
      setHovering(false);
      // A spreadsheet puts a picture of its cells on the clipboard too.
      const isRichText = data?.types.includes("text/html") && data.getData("text") !== "";
      const files = isRichText && event.type === "paste" ? [] : [...(data?.files ?? [])];
      const content = isTyping(event) ? "" : (data?.getData("text") ?? "");
      if (files.length === 0 && content === "") return;
      event.preventDefault();
      if (files.length > 0) onFiles(files);
      else openText(content);
    };
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setHovering(event.dataTransfer?.types.includes("Files") ?? false);
    };
    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", (event) => !event.relatedTarget && setHovering(false), options);
    return () => listening.abort();
  }, [onFiles]);
  return hovering ? (
    <div class="drop-zone">{onFiles === openFiles ? text.drop : text.dropToImport}</div>
  ) : null;
}
