import "./archive.css";
import type { JSX } from "preact";
import { type Inputs, useRef, useState } from "preact/hooks";
import { type GameQuery, loadGame, type Page, searchGames } from "../engine/archive";
import type { GameSummary } from "../engine/games";
import { useTask } from "../engine/use-task";
import type { Board } from "../game/board";
import { fromRecord } from "../game/record";
import { GameButton } from "../open/game-picker";
import { openGame } from "../open/open";
import { text as openText } from "../open/text";
import { showError } from "../state/toasts";
import { goTo } from "../study/state";
import { Button } from "../ui/controls";
import { revision } from "./state";

export interface Pages<Item> extends Page<Item> {
  more: () => void;
}

/** A list that grows a page at a time, and starts again when `inputs` or the archive change. */
export function usePages<Item>(
  ask: (offset: number, cancel: AbortSignal) => Promise<Page<Item>>,
  inputs: Inputs,
): Pages<Item> | undefined {
  const [list, setList] = useState<Page<Item> & { cancel: AbortSignal }>();
  const asked = useRef<typeof list>();
  const grow = async (before: Item[], cancel: AbortSignal): Promise<void> => {
    const { total, items } = await ask(before.length, cancel);
    setList({ total, items: [...before, ...items], cancel });
  };
  useTask((cancel) => grow([], cancel), [...inputs, revision.value]);
  const more = (): void => {
    if (list && asked.current !== list) grow(list.items, list.cancel).catch(showError);
    asked.current = list;
  };
  return list && { ...list, more };
}

export function MoreButton({ pages }: { pages: Pages<unknown> }): JSX.Element | null {
  const left = pages.total - pages.items.length;
  return left <= 0 ? null : (
    <Button kind="quiet" onClick={pages.more}>
      {openText.more(left)}
    </Button>
  );
}

export function useFoundGames(query: GameQuery): Pages<GameSummary> | undefined {
  return usePages(
    (offset, cancel) => searchGames({ ...query, offset }, { cancel }),
    [JSON.stringify(query)],
  );
}

async function openFound(number: number, board: Board | undefined): Promise<void> {
  const { game, path } = await loadGame({ number, board });
  openGame(fromRecord(game));
  if (path) goTo(path);
}

/** A game opens at `board`, turned to match it. */
export function FoundGames(props: { found: Pages<GameSummary>; board?: Board }): JSX.Element {
  const { found, board } = props;
  return (
    <div class="game-list found-games">
      {found.items.map((game) => (
        <GameButton
          key={game.number}
          game={game}
          onPick={(number) => void openFound(number, board).catch(showError)}
        />
      ))}
      {found.total === 0 && <p class="note">{openText.noMatch}</p>}
      <MoreButton pages={found} />
    </div>
  );
}
