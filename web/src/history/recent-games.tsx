import "./recent-games.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { playerName } from "../board/scoreboard";
import type { GameRecord } from "../game/record";
import { occasionText } from "../game/text";
import { nodeAt, withoutPass } from "../game/tree";
import { language } from "../state/language";
import { navigate } from "../state/route";
import { reviews } from "../study/review-state";
import { reopenStudy, versions } from "../study/state";
import { Button } from "../ui/controls";
import { closeDialog } from "../ui/dialog";
import { subjectOf } from "./reviews";
import { changeText, text } from "./text";
import { LIMITS, placeOf, type RecentGame, timeOf, type Version } from "./versions";

const PAGE_SIZE = 10;
const SHOWN_MOVES = 8;
const SHOWN_LETTERS = 40;

const discsOf = ({ moves }: GameRecord): string[] =>
  moves.map(({ move }) => move).filter((move) => move !== "pass");

function open(version: Version): void {
  reopenStudy(version);
  closeDialog();
  navigate(discsOf(version.game).length > 0 ? "review" : "analyse");
}

function commentsIn(line: GameRecord["moves"]): number {
  const counts = line.flatMap(({ comment, variations = [] }) => [
    comment ? 1 : 0,
    ...variations.map(commentsIn),
  ]);
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The comment where it was last changed, which tells versions of one game apart. */
function quoteOf(version: Version): string {
  const { game, path } = placeOf(version, version.path);
  const letters = [...(nodeAt(game.root, withoutPass(path)).notes.comment ?? "")];
  const shown = letters.slice(0, SHOWN_LETTERS).join("");
  return shown && `“${shown}${letters.length > SHOWN_LETTERS ? "…" : ""}”`;
}

function titleOf({ game, id }: Version): string {
  const title = versions.markOf(id)?.origin?.title;
  if (title) return title;
  const discs = discsOf(game);
  if (game.black?.name || game.white?.name || discs.length === 0)
    return `${playerName(game, "black")} – ${playerName(game, "white")}`;
  return discs.slice(0, SHOWN_MOVES).join(" ") + (discs.length > SHOWN_MOVES ? " …" : "");
}

function VersionButton(props: { version: Version; title: string; time: number }): JSX.Element {
  const { game } = props.version;
  const comments = commentsIn([game.moves, ...(game.continuations ?? [])].flat()) + +!!game.comment;
  const facts = [
    new Date(props.time).toLocaleString(language.value, {
      dateStyle: "medium",
      timeStyle: "short",
    }),
    occasionText({ event: game.event }),
    comments > 0 && quoteOf(props.version),
    text.length(discsOf(game).length),
    comments > 0 && text.comments(comments),
    reviews.get(subjectOf(game)) && text.reviewed,
  ];
  return (
    <button type="button" onClick={() => open(props.version)}>
      <bdi>{props.title}</bdi> <small>{facts.filter(Boolean).join(" · ")}</small>
    </button>
  );
}

function Row({ version, time, others }: RecentGame): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <li>
      <VersionButton version={version} title={titleOf(version)} time={time} />
      {others.length > 0 && (
        <details onToggle={(event) => setUnfolded(event.currentTarget.open)}>
          <summary>{text.others(others.length)}</summary>
          {unfolded &&
            others.map((each) => (
              <VersionButton
                version={each}
                title={text.after(changeText(each.change))}
                time={timeOf(each.id)}
              />
            ))}
        </details>
      )}
    </li>
  );
}

export function RecentGames(): JSX.Element | null {
  const games = useMemo(() => versions.recent(), []);
  const [count, setCount] = useState(PAGE_SIZE);
  if (games.length === 0) return null;
  return (
    <section class="field recent-games" aria-label={text.recent}>
      <h3>{text.recent}</h3>
      <ul>
        {games.slice(0, count).map((game) => (
          <Row key={game.version.id} {...game} />
        ))}
      </ul>
      {games.length > count && (
        <Button kind="quiet" onClick={() => setCount(games.length)}>
          {text.more}
        </Button>
      )}
      <p class="note">{text.limits(LIMITS.own.count, LIMITS.opened.count)}</p>
    </section>
  );
}
