import type { JSX } from "preact";
import {
  type Color,
  COLUMNS,
  coordinates,
  discAt,
  ROWS,
  type Square,
  SQUARES,
} from "../game/board";
import { moverOf } from "../game/tree";
import { BETTER_SIGN, type Drawing } from "./drawing";

const CELL = 50;
const MARGIN = 28;
const BOARD = 8 * CELL;
const WIDTH = BOARD + 2 * MARGIN;
const FONT = "Helvetica, Arial, sans-serif";
const TEXT_SIZE = 20;
const LINE_HEIGHT = 28;

const PALETTES = {
  colour: {
    page: "#22302a",
    felt: "#2e7556",
    line: "#1c4f39",
    ink: "#d5ded8",
    rim: "none",
    sign: "#ffdf80",
    shade: 0.6,
  },
  print: {
    page: "#fff",
    felt: "#fff",
    line: "#000",
    ink: "#000",
    rim: "#000",
    sign: "#000",
    shade: 0.27,
  },
};
const FILL = { black: "#111", white: "#fff" };

export type Palette = keyof typeof PALETTES;

const centre = (place: number): number => MARGIN + (place + 0.5) * CELL;
const inkOn = (color: Color): string => (color === "black" ? FILL.white : FILL.black);

function centreOf(square: Square): { x: number; y: number } {
  const [column, row] = coordinates(square);
  return { x: centre(column), y: centre(row) };
}

interface LabelProps extends JSX.SVGAttributes<SVGTextElement> {
  x: number;
  y: number;
  size: number;
}

function Label({ y, size, ...rest }: LabelProps): JSX.Element {
  return <text y={y + size * 0.36} font-size={size} {...rest} />;
}

interface DiscProps {
  x: number;
  y: number;
  color: Color;
  rim: string;
  radius?: number;
  label?: number | string;
}

function Disc({ x, y, color, rim, radius = 21, label }: DiscProps): JSX.Element {
  return (
    <>
      <circle cx={x} cy={y} r={radius} fill={FILL[color]} stroke={rim} stroke-width="1.5" />
      {label && (
        <Label x={x} y={y} fill={inkOn(color)} size={Math.min(21, radius * 1.45)}>
          {label}
        </Label>
      )}
    </>
  );
}

/** SVG does not wrap text. A line breaks at a space if it can, and otherwise anywhere. */
function wrapped(caption: string): string[] {
  // These may not stand in an XML file.
  const plain = caption.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").trim();
  const ruler = plain && new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return [];
  ruler.font = `${TEXT_SIZE}px ${FONT}`;
  const lines: string[] = [];
  let line = "";
  for (const piece of plain.match(/[\p{sc=Latin}\p{sc=Cyrillic}!-~’]{1,18}|.[、。]?/gsu) ?? []) {
    if (piece !== " " && ruler.measureText(line + piece).width > BOARD) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}

function Grid({ palette }: { palette: Palette }): JSX.Element {
  const { line, ink } = PALETTES[palette];
  const edges = Array.from({ length: 9 }, (_, i) => MARGIN + i * CELL);
  const path = edges.map((at) => `M${at} ${MARGIN}v${BOARD}M${MARGIN} ${at}h${BOARD}`).join("");
  const stars = [edges[2], edges[6]];
  return (
    <>
      <path d={path} stroke={line} stroke-width="1.5" stroke-linecap="square" />
      {stars.flatMap((x) => stars.map((y) => <circle cx={x} cy={y} r="4" fill={line} />))}
      {COLUMNS.map((name, i) => (
        <Label x={centre(i)} y={MARGIN / 2} fill={ink} size={18}>
          {name}
        </Label>
      ))}
      {ROWS.map((name, i) => (
        <Label x={MARGIN / 2} y={centre(i)} fill={ink} size={18}>
          {name}
        </Label>
      ))}
    </>
  );
}

function Content(props: DiagramProps & { square: Square }): JSX.Element {
  const { board, record = [], ahead = [], signs = {}, missed, lastMove, palette, square } = props;
  const { rim, sign } = PALETTES[palette];
  const at = centreOf(square);
  const recorded = record.find(({ move }) => move === square);
  const color = recorded ? moverOf(recorded) : discAt(board, square);
  const ink = color ? inkOn(color) : sign;
  const step = ahead.find(({ move }) => move === square);
  const written = !recorded && signs[square];
  return (
    <>
      {color && <Disc {...at} color={color} rim={rim} label={recorded?.ply} />}
      {step && (
        <Disc
          {...at}
          color={moverOf(step)}
          rim={sign}
          radius={13}
          label={ahead.indexOf(step) + 1}
        />
      )}
      {square === missed?.square && (
        <Disc {...at} color={missed.color} rim={sign} radius={13} label={BETTER_SIGN} />
      )}
      {written && (
        <Label {...at} fill={ink} size={color ? 25 : 32} font-weight="bold">
          {written}
        </Label>
      )}
      {square === lastMove && !written && <circle cx={at.x} cy={at.y} r="5" fill={ink} />}
    </>
  );
}

interface DiagramProps extends Drawing {
  palette: Palette;
  /** What a screen reader says before the status. */
  name?: string;
  metadata?: string;
}

/** It needs no style sheet, so that it is the same on the page, on paper and in a file. */
export function Diagram(props: DiagramProps): JSX.Element {
  const { board, palette, status, turn, shaded = [], caption = "", name, metadata } = props;
  const { page, felt, ink, sign, shade } = PALETTES[palette];
  const lines = [status, ...wrapped(caption)];
  const lineY = (i: number): number => MARGIN + BOARD + 22 + i * LINE_HEIGHT;
  const height = lineY(lines.length) - 6;
  return (
    <svg
      width={WIDTH}
      height={height}
      viewBox={`0 0 ${WIDTH} ${height}`}
      font-family={FONT}
      text-anchor="middle"
      role="img"
      aria-label={[name, status].filter(Boolean).join(": ")}
      data-board={board}
    >
      {metadata && <metadata>{metadata}</metadata>}
      <rect width={WIDTH} height={height} fill={page} />
      <rect x={MARGIN} y={MARGIN} width={BOARD} height={BOARD} fill={felt} />
      {shaded.map((square) => {
        const { x, y } = centreOf(square);
        const box = { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL };
        return <rect {...box} fill={sign} fill-opacity={shade} data-shaded={square} />;
      })}
      <Grid palette={palette} />
      {SQUARES.map((square) => (
        <Content {...props} square={square} />
      ))}
      {turn && <Disc x={MARGIN + 10} y={lineY(0)} color={turn} rim={ink} radius={10} />}
      {lines.map((line, i) => (
        <Label
          x={MARGIN + (i === 0 && turn ? 28 : 0)}
          y={lineY(i)}
          fill={ink}
          size={TEXT_SIZE}
          text-anchor="start"
          font-weight={i === 0 ? "bold" : undefined}
        >
          {line}
        </Label>
      ))}
    </svg>
  );
}
