import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameSummary, Listing } from "../engine/games";
import { worded } from "../engine/messages";
import { occasionText, scoreText, words } from "../game/text";
import { Button, Stone } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { collection } from "./collection";
import { warningText } from "./encoding";
import { text } from "./text";

const PAGE_SIZE = 100;

type OnPick = (number: number) => void;

// Letters that Unicode does not take for another with an accent, as the archive's search reads them.
const PLAIN_LETTERS: Record<string, string> = {
  æ: "ae",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  œ: "oe",
  ø: "o",
  ß: "ss",
  þ: "th",
  ς: "σ",
  "’": "'",
};

function searchForm(written: string): string {
  const bare = written
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
  return bare.replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

export function Margin({ lead }: { lead: number }): JSX.Element {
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
      <b>{game.lead !== null && <Margin lead={game.lead} />}</b>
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

export function GamePicker({ listing, onPick }: { listing: Listing; onPick: OnPick }): JSX.Element {
  const filter = collection.value?.filter ?? "";
  const setFilter = (typed: string): void => {
    collection.value &&= { ...collection.value, filter: typed };
  };
  const about = useMemo(
    () =>
      listing.games.map(({ black, white, event, date }) =>
        searchForm([black, white, event, date].join(" ")),
      ),
    [listing],
  );
  const wanted = searchForm(filter).split(/[\s,]+/);
  const games = listing.games.filter((_, i) => wanted.every((word) => about[i]?.includes(word)));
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
      <GameList games={games} onPick={onPick} />
    </Dialog>
  );
}
