import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { moveToBin } from "../../archive/bin";
import { MoreButton, usePages } from "../../archive/found-games";
import { openSaved } from "../../archive/saving";
import { deleteSaved, listSaved, type SavedSummary } from "../../engine/archive";
import { queueSaved } from "../../engine/reports";
import { Margin } from "../../open/game-picker";
import { ReviewAllButton } from "../../report/review-all";
import { showError } from "../../state/toasts";
import { IconButton } from "../../ui/controls";
import { ChooseSidesButton } from "../practice/games-dialog";
import { Details, gameSummary } from "./rows";
import { text } from "./text";

function SavedRow({ game }: { game: SavedSummary }): JSX.Element {
  const { name, details } = gameSummary(game);
  const { number } = game;
  return (
    <li>
      <button type="button" onClick={() => void openSaved(number).catch(showError)}>
        <strong>{name}</strong>
        <b>
          <Margin game={game} />
        </b>
        <Details details={[...details, game.waiting && text.waiting]} />
      </button>
      <IconButton
        icon={Trash2}
        label={text.remove(name)}
        onClick={() => moveToBin(() => deleteSaved({ number }))}
      />
    </li>
  );
}

export function SavedCard(): JSX.Element {
  const saved = usePages((offset, cancel) => listSaved({ offset }, { cancel }), []);
  return (
    <section class="card padded stack">
      <div class="card-head">
        <h2>{text.mine}</h2>
        <ReviewAllButton games={saved?.total ?? 0} queue={() => queueSaved({})} />
      </div>
      {saved?.total === 0 ? (
        <p class="note">{text.noSaved}</p>
      ) : (
        <ul class="archive-list saved-games">
          {saved?.items.map((game) => (
            <SavedRow key={game.number} game={game} />
          ))}
        </ul>
      )}
      {saved && <MoreButton pages={saved} />}
      {saved?.items.some((game) => game.waiting) && <ChooseSidesButton />}
    </section>
  );
}
