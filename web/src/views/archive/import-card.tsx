import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { importFiles, type ImportReport, importReport, lacksNames } from "../../archive/importing";
import { worded } from "../../engine/messages";
import { EncodingChoice, isGuessedEncoding } from "../../open/encoding";
import { Activity, Button } from "../../ui/controls";
import { text } from "./text";

const WTHOR_URL = "https://www.ffothello.org/informatique/la-base-wthor/";
const SHOWN_ERRORS = 6;

const isRunning = (report?: ImportReport): boolean => !!report && report.filesDone < report.files;

function Report({ report }: { report: ImportReport }): JSX.Element {
  const { added, duplicates, rejected, errors, warnings, files, filesDone, gameFiles } = report;
  const { players, tournaments } = report.names;
  const namesRead = [
    players !== undefined && text.playersRead(players),
    tournaments !== undefined && text.tournamentsRead(tournaments),
  ].filter(Boolean);
  return (
    <>
      <strong>
        {isRunning(report) && `${text.importing(filesDone + 1, files)} `}
        {gameFiles > 0 && text.counts(added, duplicates, rejected)}
      </strong>
      {gameFiles === 0 && namesRead.length > 0 && (
        <p class="callout">{[...namesRead, text.nowTheGames].join(" ")}</p>
      )}
      {warnings.slice(0, SHOWN_ERRORS).map((warning) => (
        <p class="callout">{worded(warning)}</p>
      ))}
      {warnings.length > SHOWN_ERRORS && (
        <p class="note">{text.moreWarnings(warnings.length - SHOWN_ERRORS)}</p>
      )}
      {warnings.some(isGuessedEncoding) && <p class="note">{text.otherEncoding}</p>}
      {warnings.some(lacksNames) && <p class="note">{text.namesMissing}</p>}
      {errors.length > 0 && (
        <div class="callout error">
          {errors.slice(0, SHOWN_ERRORS).map((error) => (
            <p>{worded(error)}</p>
          ))}
        </div>
      )}
    </>
  );
}

export function ImportCard(): JSX.Element {
  const fileInput = useRef<HTMLInputElement>(null);
  const onFiles = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    importFiles([...(input.files ?? [])]);
    input.value = "";
  };
  const report = importReport.value;
  return (
    <section class="card padded stack import">
      <Activity busy={isRunning(report)} />
      <h2>{text.importTitle}</h2>
      <div class="import-target">
        <p>{text.dropHere}</p>
        <Button icon={FolderOpen} onClick={() => fileInput.current?.click()}>
          {text.chooseFiles}
        </Button>
        <input type="file" multiple hidden ref={fileInput} onChange={onFiles} />
      </div>
      <EncodingChoice />
      <div class="import-report" role="status">
        {report && <Report report={report} />}
      </div>
      <p class="note">
        {text.wthorBefore}
        <a href={WTHOR_URL} target="_blank" rel="noreferrer">
          {text.wthorLink}
        </a>
        {text.wthorAfter}
      </p>
    </section>
  );
}
