import { type Board, isBoard, START } from "../../game/board";
import { navigate, route } from "../../state/route";
import { stored } from "../../state/stored";

/** The position being edited. The studied game is untouched until the user is done. */
export const draft = stored<Board, Board>("draft", START, {
  save: (board) => board,
  load: (saved) => (isBoard(saved) ? saved : START),
});

let cameFrom = "analyse";

export function editPosition(board: Board): void {
  draft.value = board;
  cameFrom = route.value.view;
  navigate("edit");
}

export function cancelEditing(): void {
  navigate(cameFrom, { replace: true });
}
