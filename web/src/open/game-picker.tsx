import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameSummary, type Listing, searchWords, type Source } from "../engine/games";
import { worded } from "../engine/messages";
import { queueListed } from "../engine/reports";
import { useTask } from "../engine/use-task";
import { occasionText, scoreText, words } from "../game/text";
import { ReviewAllButton } from "../report/review-all";
import { Button, Stone } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { collection } from "./collection";
import { warningText } from "./encoding";
import { text } from "./text";

const PAGE_SIZE = 100;

type OnPick = (number: number) => void;

export function Margin({ game }: { game: GameSummary }): JSX.Element | null {
  const { lead } = game;
  if (lead === null) {
    if (!game.winner) return null;
    return (
      <>
        <Stone color={game.winner} />
        <span class="for-readers">{words.recordedWin(words[game.winner])}</span>
      </>
    );
  }
  if (lead === 0) return <>=</>;
  const winner = lead > 0 ? "black" : "white";
  return (
    <>
      <Stone color={winner} /> <span class="for-readers">{words[winner]} </span>
      {scoreText(Math.abs(lead), Number.isInteger(lead))}
    </>
  );
}

export function GameButton({ game, onPick }: { game: GameSummary; onPick: OnPick }): JSX.Element {
  return (
    <button type="button" onClick={() => onPick(game.number)}>
      <span class="number">{game.number}</span>
      <span class="players">
        <Stone color="black" /> <bdi>{game.black || words.black}</bdi>
        <Stone color="white" /> <bdi>{game.white || words.white}</bdi>
      </span>
      <b>
        <Margin game={game} />
      </b>
      <small>{[occasionText(game), text.moves(game.moves)].filter(Boolean).join(" · ")}</small>
    </button>
  );
}

function GameList({ games, onPick }: { games: GameSummary[]; onPick: OnPick }): JSX.Element {
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <div class="game-list">
      {games.slice(0, count).map((game) => (
        <GameButton key={game.number} game={game} onPick={onPick} />
      ))}
      {games.length === 0 && <p class="note">{text.noMatch}</p>}
      {games.length > count && (
        <Button kind="quiet" onClick={() => setCount(count + PAGE_SIZE)}>
          {text.more(games.length - count)}
        </Button>
      )}
    </div>
  );
}

interface GamePickerProps {
  source: Source;
  listing: Listing;
  onPick: OnPick;
}

export function GamePicker({ source, listing, onPick }: GamePickerProps): JSX.Element {
  const filter = collection.value?.filter ?? "";
  const setFilter = (typed: string): void => {
    collection.value &&= { ...collection.value, filter: typed };
  };
  const [wanted, setWanted] = useState<string[] | undefined>(filter ? undefined : []);
  useTask(
    async (cancel) => setWanted((await searchWords({ text: filter }, { cancel })).words),
    [filter],
  );
  const games =
    wanted &&
    listing.games.filter((game) => wanted.every((word) => game.search_form.includes(word)));
  return (
    <Dialog title={text.pick(listing.games.length)} wide>
      {listing.truncated && <p class="callout">{text.truncated}</p>}
      {listing.warnings.map((warning) => (
        <p class="callout">{warningText(warning)}</p>
      ))}
      {listing.rejected > 0 && (
        <div class="callout">
          <strong>{text.rejected(listing.rejected)}</strong>
          {listing.errors.map((error) => (
            <p>{worded(error)}</p>
          ))}
        </div>
      )}
      <input
        type="text"
        autofocus
        aria-label={text.filter}
        placeholder={text.filter}
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      {games && <GameList games={games} onPick={onPick} />}
      {games && (
        <ReviewAllButton
          games={games.length}
          queue={() => queueListed({ ...source, games: games.map(({ number }) => ({ number })) })}
        />
      )}
    </Dialog>
  );
}
