import type { JSX } from "preact";
import { openingName } from "../../engine/book";
import { useAnswer } from "../../engine/use-task";
import { gameUpTo, toRecord } from "../../game/record";
import { language } from "../../state/language";
import { study } from "../../study/state";

export function OpeningHeading(): JSX.Element | null {
  const { game, path } = study.value;
  // The last name stays until the next has come, so that the table below does not jump.
  const answer = useAnswer(
    (cancel) => openingName({ game: toRecord(gameUpTo({ game, path })) }, { cancel }),
    [],
    [game.root.board, path.join()],
  );
  return answer?.name ? <h3>{answer.name[language.value]}</h3> : null;
}
