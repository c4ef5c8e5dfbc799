import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Format, writeGame } from "../engine/games";
import { worded } from "../engine/messages";
import { useAnswer } from "../engine/use-task";
import { gameUpTo, type Place, toRecord } from "../game/record";
import { change } from "../state/stored";
import { messageOf, showError } from "../state/toasts";
import { reviewFinished, reviewOf } from "../study/review-state";
import { Button, Choice, Toggle } from "../ui/controls";
import { remarksOf } from "../views/review/wording";
import { download, fileName } from "./export";
import { FORMATS, options } from "./options";
import { text } from "./text";

function formatName(format: Format): string {
  if (format === "transcript") return text.transcript;
  return format === "board" ? text.boardFormat : format.toUpperCase();
}

export const chosenFormat = (): Format => options.value.format;

export function FormatChoice({ label }: { label: string }): JSX.Element {
  return (
    <Choice
      label={label}
      value={chosenFormat()}
      options={FORMATS.map((each) => [each, formatName(each)])}
      onChange={(format) => change(options, { format })}
    />
  );
}

export function GameDownload({ game, path }: Place): JSX.Element {
  const { format, withReview } = options.value;
  // A review that sharpens changes many times a second, and the file would never be ready.
  const [rough] = useState(() => reviewOf(game));
  const finished = reviewFinished.value;
  const known = format === "board" ? undefined : finished ? reviewOf(game) : rough;
  const review = withReview ? known : undefined;
  // That format holds the last position of a game, and the one that is shown is wanted.
  const wanted = format === "board" ? gameUpTo({ game, path }) : game;
  const write = (cancel?: AbortSignal): ReturnType<typeof writeGame> => {
    const annotation = review && { review, remarks: remarksOf(review, game.info).join("\n") };
    return writeGame({ game: toRecord(wanted), format, ...annotation }, { cancel });
  };
  const answer = useAnswer(
    (cancel) => write(cancel).catch(messageOf),
    [game, path, format, review],
  );
  const written = typeof answer === "object" ? answer : undefined;
  // The review may end during the click, so the button does not wait for the file to be ready.
  const save = async (): Promise<void> => {
    const { extension, file } = written ?? (await write());
    download(fileName(game, extension), new Blob([file]));
  };
  return (
    <div class="game-download">
      <FormatChoice label={text.download} />
      <p class="note" role="status">
        {typeof answer === "string" ? answer : written?.warnings.map(worded).join("; ")}
      </p>
      {known && (
        <Toggle on={withReview} onChange={(on) => change(options, { withReview: on })}>
          {finished ? text.withReview : text.withRoughReview}
        </Toggle>
      )}
      <Button
        icon={Download}
        disabled={typeof answer === "string"}
        onClick={() => void save().catch(showError)}
      >
        {text.save}
      </Button>
    </div>
  );
}
