import type { JSX } from "preact";
import { FilterNotes, PlayerFields } from "../../archive/fields";
import { FoundGames, useFoundGames } from "../../archive/found-games";
import { bookRevision, playerFilter, revision, useGameCount } from "../../archive/state";
import { text as archiveText, grouped } from "../../archive/text";
import type { Layer, Mark } from "../../board/board-view";
import {
  type GameQuery,
  movesPlayed,
  type PlayedMove,
  type Statistics,
} from "../../engine/archive";
import { useAnswer } from "../../engine/use-task";
import { type Board, forBlack, toMove } from "../../game/board";
import { errorText, moveText, percentText, scoreText, words } from "../../game/text";
import { change } from "../../state/stored";
import { overlays } from "../../study/overlays";
import { currentNode, playMoves } from "../../study/state";
import { StudyLayout } from "../../study/study-layout";
import { Activity, classes, Toggle } from "../../ui/controls";
import { BookCard } from "./book-card";
import { EmptyArchive, ModeChoice, options, Results } from "./parts";
import { OpeningHeading } from "./opening-heading";
import { text } from "./text";

function bestBookScore(statistics: Statistics | undefined): number | undefined {
  const scores = statistics?.moves.flatMap(({ book }) => book ?? []) ?? [];
  return scores.length > 0 ? Math.max(...scores) : undefined;
}

function movesLayer(statistics: Statistics): Layer {
  const best = bestBookScore(statistics);
  const markOf = ({ book, games }: PlayedMove): Mark => {
    const score = book === undefined ? undefined : scoreText(book, false);
    const share = games > 0 ? percentText(games / statistics.games) : undefined;
    const node = (
      <span class={classes("square-score", book !== undefined && book === best && "best")}>
        {score && <b>{score}</b>} <small>{share ?? text.fromBook}</small>
      </span>
    );
    // The label holds the visible words in their order, for those who choose a square by voice.
    const labels = share
      ? [score && text.bookScore(score), text.share(share)]
      : [score, text.fromBook];
    return { node, label: labels.filter(Boolean).join(", ") };
  };
  return new Map(statistics.moves.map((move) => [move.move, markOf(move)]));
}

function MoveTable({ board, statistics }: { board: Board; statistics: Statistics }): JSX.Element {
  if (statistics.moves.length === 0) return <p class="note">{text.unknown}</p>;
  const best = bestBookScore(statistics);
  return (
    <table class="explorer-moves">
      <thead>
        <tr>
          <th>{text.move}</th>
          <th>{text.book}</th>
          <th colSpan={2}>{text.played}</th>
          <th>{text.results(words[toMove(board)])}</th>
        </tr>
      </thead>
      <tbody>
        {statistics.moves.map((move) => (
          <tr onClick={() => playMoves([move.move])}>
            <td>
              <button type="button">{moveText(move.move)}</button>
            </td>
            <td class={classes(move.book !== undefined && move.book === best && "best")}>
              {move.book === undefined ? "–" : scoreText(move.book, false)}
              {move.book_error !== undefined && <small>{errorText(move.book_error)}</small>}
            </td>
            <td>{grouped(move.games)}</td>
            <td class="share">{move.games > 0 && percentText(move.games / statistics.games)}</td>
            <td>
              <Results tally={move} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GamesCard({ query }: { query: GameQuery }): JSX.Element | null {
  const found = useFoundGames(query);
  if (!found?.total) return null;
  return (
    <section class="card openings-card">
      <h3>{text.reaching(archiveText.games(found.total))}</h3>
      <FoundGames found={found} board={query.board} />
    </section>
  );
}

function NotCounted({ dealt, dealt_guessed: guessed }: Statistics): JSX.Element | null {
  if (dealt === 0) return null;
  return (
    <div class="note">
      {dealt > guessed && <p>{text.wasDealt(archiveText.games(dealt - guessed))}</p>}
      {guessed > 0 && <p>{text.looksDealt(archiveText.games(guessed))}</p>}
    </div>
  );
}

export function Explorer(): JSX.Element {
  const { board } = currentNode();
  const { withoutDealt } = options.value;
  const leave_out = withoutDealt ? "dealt-games" : "dealt-moves";
  const query = { ...playerFilter(), board, leave_out } as const;
  const archived = useGameCount();
  const statistics = useAnswer(
    (cancel) => movesPlayed(query, { cancel }),
    [JSON.stringify(query)],
    [revision.value, bookRevision.value],
  );
  const best = bestBookScore(statistics);
  return (
    <StudyLayout
      lines={[]}
      lead={best === undefined ? undefined : forBlack(best, toMove(board))}
      layers={[statistics && overlays.value.scores ? movesLayer(statistics) : undefined]}
    >
      <ModeChoice />
      <section class="card openings-card">
        <Activity busy={!statistics} />
        <OpeningHeading />
        {archived === 0 ? (
          <EmptyArchive message={text.empty} />
        ) : (
          <div class="filters">
            <PlayerFields />
          </div>
        )}
        {archived !== 0 && <FilterNotes filter={playerFilter()} />}
        <div class="explorer-table">
          {statistics && <MoveTable board={board} statistics={statistics} />}
        </div>
        {statistics && <NotCounted {...statistics} />}
        {archived !== 0 && (
          <div>
            <Toggle on={withoutDealt} onChange={(on) => change(options, { withoutDealt: on })}>
              {text.withoutDealt}
            </Toggle>
          </div>
        )}
      </section>
      <BookCard board={board} statistics={statistics} />
      <GamesCard query={query} />
    </StudyLayout>
  );
}
