import "./practice.css";
import { ListChecks } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { OwnNames } from "../../archive/own-names";
import { store, useStored } from "../../archive/state";
import { dayText } from "../../archive/text";
import { type Color, COLORS } from "../../game/board";
import { words } from "../../game/text";
import { Button, Choice, Stone } from "../../ui/controls";
import { Dialog, showDialog } from "../../ui/dialog";
import { listReviewed, type ReviewedGame, setSide } from "./messages";
import { text } from "./text";

type Side = Color | "none";

function labelOf(game: ReviewedGame): string {
  const { title, black, white, date } = game;
  const players = `${black || words.black} – ${white || words.white}`;
  const parts = [title, (black || white || !title) && players, date || dayText(game.saved_at)];
  return parts.filter(Boolean).join(" · ");
}

function GameChoice({ game }: { game: ReviewedGame }): JSX.Element {
  // A choice shows at once, until the archive's answer takes over.
  const [chosen, setChosen] = useState<Side>();
  const known = game.side ?? (game.waiting ? undefined : "none");
  useLayoutEffect(() => setChosen(undefined), [known]);
  const sides = COLORS.map((color): [Side, JSX.Element] => [
    color,
    <>
      <Stone color={color} /> {text.sideMistakes(words[color], game.mistakes[color])}
    </>,
  ]);
  const choose = (side: Side = "none"): void => {
    setChosen(side);
    store(setSide({ saved: game.id, side }));
  };
  return (
    <Choice<Side | undefined>
      label={labelOf(game)}
      value={chosen ?? known}
      options={[...sides, ["none", text.neither]]}
      onChange={choose}
    />
  );
}

/** For a coach, whose saved games are mostly other people's. */
function NotMineButton({ games }: { games: ReviewedGame[] }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const disown = async (): Promise<void> => {
    setBusy(true);
    for (const { id } of games) await setSide({ saved: id, side: "none" });
  };
  return (
    <Button disabled={busy} onClick={() => store(disown().finally(() => setBusy(false)))}>
      {text.notMine(games.length)}
    </Button>
  );
}

function GamesDialog(): JSX.Element {
  const games = useStored(listReviewed)?.games;
  const waiting = games?.filter((game) => game.waiting) ?? [];
  return (
    <Dialog title={text.whichSides}>
      <p class="note">{games?.length === 0 ? text.noReviews : text.sidesNote}</p>
      <div class="stack practice-games">
        {games?.map((game) => (
          <GameChoice key={game.id} game={game} />
        ))}
      </div>
      {waiting.length > 1 && <NotMineButton games={waiting} />}
      <hr />
      <OwnNames />
    </Dialog>
  );
}

export function ChooseSidesButton(): JSX.Element {
  return (
    <Button icon={ListChecks} onClick={() => showDialog(<GamesDialog />)}>
      {text.chooseSides}
    </Button>
  );
}
