// Just enough of the rules to answer a click and draw a line without waiting for the engine.

/** 64 cells of `X O -`, a space, and the side to move. */
export type Board = string;
/** "a1" to "h8". */
export type Square = string;
/** A square, or "pass". */
export type Move = string;
export type Color = "black" | "white";

export const COLORS: readonly Color[] = ["black", "white"];
export const COLUMNS = [..."abcdefgh"];
export const ROWS = [..."12345678"];
export const SQUARES: readonly Square[] = ROWS.flatMap((row) => COLUMNS.map((c) => c + row));
export const START: Board = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
export const EMPTY: Board = `${"-".repeat(64)} X`;

const CELL = { black: "X", white: "O" };
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const));

export const isBoard = (text: string): boolean => /^[XO-]{64} [XO]$/.test(text);
export const isEmpty = (board: Board): boolean => board.startsWith("-".repeat(64));
export const other = (color: Color): Color => (color === "black" ? "white" : "black");
export const toMove = (board: Board): Color => (board[65] === "X" ? "black" : "white");
export const withToMove = (board: Board, color: Color): Board => board.slice(0, 65) + CELL[color];

export function coordinates(square: Square): [column: number, row: number] {
  return [square.charCodeAt(0) - 97, square.charCodeAt(1) - 49];
}

export function squareAt(column: number, row: number): Square | undefined {
  return column >= 0 && column < 8 ? SQUARES[row * 8 + column] : undefined;
}

function indexOf(square: Square): number {
  const [column, row] = coordinates(square);
  return row * 8 + column;
}

export function discAt(board: Board, square: Square): Color | undefined {
  const cell = board[indexOf(square)];
  return COLORS.find((color) => CELL[color] === cell);
}

export function withDisc(board: Board, square: Square, color: Color | undefined): Board {
  const index = indexOf(square);
  return board.slice(0, index) + (color ? CELL[color] : "-") + board.slice(index + 1);
}

/** The discs of one colour; without one, the empty squares. */
export function countDiscs(board: Board, color: Color | undefined): number {
  return SQUARES.filter((square) => discAt(board, square) === color).length;
}

function flips(board: Board, square: Square): Square[] {
  if (!SQUARES.includes(square) || discAt(board, square)) return [];
  const [column, row] = coordinates(square);
  return STEPS.flatMap(([x, y]) => {
    const run: Square[] = [];
    for (let distance = 1; ; distance++) {
      const next = squareAt(column + x * distance, row + y * distance);
      const disc = next && discAt(board, next);
      if (!next || !disc) return [];
      if (disc === toMove(board)) return run;
      run.push(next);
    }
  });
}

const passed = (board: Board): Board => withToMove(board, other(toMove(board)));
const canMove = (board: Board): boolean => SQUARES.some((square) => flips(board, square).length);

export function legalMoves(board: Board): Square[] {
  return SQUARES.filter((square) => flips(board, square).length > 0);
}

export const mustPass = (board: Board): boolean => !canMove(board) && canMove(passed(board));
export const isOver = (board: Board): boolean => !canMove(board) && !canMove(passed(board));

/** Throws if the move is illegal. */
export function play(board: Board, move: Move): Board {
  if (move === "pass" && mustPass(board)) return passed(board);
  const turned = flips(board, move);
  if (turned.length === 0) throw new Error(`${move} is not a legal move`);
  return passed([move, ...turned].reduce((next, s) => withDisc(next, s, toMove(board)), board));
}

/** Black's lead in a finished game, with the empty squares going to the winner. */
export function finalLead(board: Board): number {
  const lead = countDiscs(board, "black") - countDiscs(board, "white");
  return lead + Math.sign(lead) * countDiscs(board, undefined);
}

/** Turns a score for `side` into one for Black. */
export const forBlack = (score: number, side: Color): number => (side === "black" ? score : -score);
