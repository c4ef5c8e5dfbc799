import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/controls";
import { closeDialog, Dialog } from "../ui/dialog";
import { text } from "./text";

export function TallyDialog(props: { solved: number; asked: number; back: string }): JSX.Element {
  return (
    <Dialog title={text.finished}>
      <p>{text.tally(props.solved, props.asked)}</p>
      <Button kind="primary" icon={ArrowLeft} onClick={closeDialog}>
        {props.back}
      </Button>
    </Dialog>
  );
}
