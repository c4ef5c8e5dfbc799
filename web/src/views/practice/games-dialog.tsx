import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Color, COLORS } from "../../game/board";
import { words } from "../../game/text";
import { Choice, Stone } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { listReviewed, type ReviewedGame, setSide } from "./messages";
import { store, useStored } from "./state";
import { text } from "./text";

type Side = Color | "none";

function GameChoice({ game }: { game: ReviewedGame }): JSX.Element {
  const [chosen, setChosen] = useState<Side>();
  const name = (color: Color): string => game[color] || words[color];
  const sides = COLORS.map((color): [Side, JSX.Element] => [
    color,
    <>
      <Stone color={color} /> {text.sideMistakes(words[color], game.mistakes[color])}
    </>,
  ]);
  const choose = (side: Side): void => {
    setChosen(side);
    store(setSide({ saved: game.id, side }));
  };
  return (
    <Choice<Side>
      label={[`${name("black")} – ${name("white")}`, game.date].filter(Boolean).join(" · ")}
      value={chosen ?? game.side ?? "none"}
      options={[...sides, ["none", text.neither]]}
      onChange={choose}
    />
  );
}

export function GamesDialog(): JSX.Element {
  const games = useStored(listReviewed)?.games;
  return (
    <Dialog title={text.whichSides}>
      <p class="note">{games?.length === 0 ? text.noReviews : text.sidesNote}</p>
      <div class="stack practice-games">
        {games?.map((game) => (
          <GameChoice key={game.id} game={game} />
        ))}
      </div>
    </Dialog>
  );
}
