import type { JSX } from "preact";
import { openingName } from "../../engine/book";
import { useAnswer } from "../../engine/use-task";
import { newGame, toRecord } from "../../game/record";
import { language } from "../../state/language";
import { study } from "../../study/state";

export function OpeningHeading(): JSX.Element | null {
  const { game, path } = study.value;
  const { board } = game.root;
  // The last name stays until the next has come, so that the table below does not jump.
  const answer = useAnswer(
    (cancel) => openingName({ game: toRecord(newGame(board, path)) }, { cancel }),
    [],
    [board, path.join()],
  );
  return answer?.name ? <h3>{answer.name[language.value]}</h3> : null;
}
