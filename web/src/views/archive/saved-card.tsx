import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { MoreButton, usePages } from "../../archive/found-games";
import { deleteWithUndo, openSaved } from "../../archive/saving";
import { listSaved, type SavedSummary } from "../../engine/archive";
import { occasionText, words } from "../../game/text";
import { Margin } from "../../open/game-picker";
import { text as openText } from "../../open/text";
import { language } from "../../state/language";
import { showError } from "../../state/toasts";
import { IconButton } from "../../ui/controls";
import { text } from "./text";

function SavedRow({ game }: { game: SavedSummary }): JSX.Element {
  const players = `${game.black || words.black} – ${game.white || words.white}`;
  const name = game.title || players;
  const day = new Date(game.saved_at * 1000).toLocaleDateString(language.value, {
    dateStyle: "medium",
  });
  const details = [
    game.title && (game.black || game.white) && players,
    occasionText(game),
    openText.moves(game.moves),
    game.reviewed && text.reviewed,
    text.savedOn(day),
  ];
  return (
    <li>
      <button type="button" onClick={() => void openSaved(game.number).catch(showError)}>
        <strong>{name}</strong>
        <b>{game.lead !== null && <Margin lead={game.lead} />}</b>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </button>
      <IconButton
        icon={Trash2}
        label={text.remove(name)}
        onClick={() => void deleteWithUndo(game.number).catch(showError)}
      />
    </li>
  );
}

export function SavedCard(): JSX.Element {
  const saved = usePages((offset, cancel) => listSaved({ offset }, { cancel }), []);
  return (
    <section class="card padded stack">
      <h2>{text.mine}</h2>
      {saved?.total === 0 ? (
        <p class="note">{text.noSaved}</p>
      ) : (
        <ul class="saved-games">
          {saved?.games.map((game) => (
            <SavedRow key={game.number} game={game} />
          ))}
        </ul>
      )}
      {saved && <MoreButton pages={saved} />}
    </section>
  );
}
