import crc32 from "crc-32";
import {
  type Color,
  COLUMNS,
  coordinates,
  discAt,
  ROWS,
  type Square,
  SQUARES,
} from "../game/board";
import type { Place } from "../game/record";
import { isDisc, moverOf, nodeAt, nodesAlong } from "../game/tree";

const CELL = 50;
const MARGIN = 28;
const SIZE = 8 * CELL + 2 * MARGIN;
const PNG_SCALE = 3;
/** The signature and the IHDR chunk, which must come first. */
const PNG_HEADER_BYTES = 33;

const PALETTES = {
  colour: { page: "#22302a", felt: "#2e7556", line: "#1c4f39", label: "#d5ded8", rim: "none" },
  print: { page: "#fff", felt: "#fff", line: "#000", label: "#000", rim: "#000" },
};
const FILL = { black: "#111", white: "#fff" };

export interface DiagramStyle {
  palette: keyof typeof PALETTES;
  /** As in a printed game record, a numbered disc has the colour of whoever placed it. */
  numbers: boolean;
}

const centre = (place: number): number => MARGIN + (place + 0.5) * CELL;

function label(x: number, y: number, fill: string, size: number, content: string): string {
  return `<text x="${x}" y="${y + size * 0.36}" fill="${fill}" font-size="${size}">${content}</text>`;
}

function disc(square: Square, color: Color, rim: string, number?: number): string {
  const [x = 0, y = 0] = coordinates(square).map(centre);
  const circle = `<circle cx="${x}" cy="${y}" r="21" fill="${FILL[color]}" stroke="${rim}" stroke-width="1.5"/>`;
  const ink = color === "black" ? FILL.white : FILL.black;
  return circle + (number ? label(x, y, ink, 21, String(number)) : "");
}

/** By this the engine's reader finds the game in a picture. */
const carried = (query: string): string => `kaeshi:?${query}`;

/** The user's text is only in `query`, and percent-encoded, so only its & needs escaping. */
export function diagramSvg({ game, path }: Place, style: DiagramStyle, query: string): string {
  const { palette, numbers } = style;
  const { page, felt, line, label: ink, rim } = PALETTES[palette];
  const { board } = nodeAt(game.root, path);
  const placed = nodesAlong(game.root, path).filter(isDisc);
  const discs = SQUARES.flatMap((square) => {
    const node = numbers ? placed.find(({ move }) => move === square) : undefined;
    const color = node ? moverOf(node) : discAt(numbers ? game.root.board : board, square);
    return color ? disc(square, color, rim, node?.ply) : [];
  });
  const edges = Array.from({ length: 9 }, (_, i) => MARGIN + i * CELL);
  const grid = edges.map((at) => `M${at} ${MARGIN}v${8 * CELL}M${MARGIN} ${at}h${8 * CELL}`);
  const stars = [edges[2], edges[6]];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">`,
    `<metadata>${carried(query).replaceAll("&", "&amp;")}</metadata>`,
    `<rect width="${SIZE}" height="${SIZE}" fill="${page}"/>`,
    `<rect x="${MARGIN}" y="${MARGIN}" width="${8 * CELL}" height="${8 * CELL}" fill="${felt}"/>`,
    `<path d="${grid.join("")}" stroke="${line}" stroke-width="1.5" stroke-linecap="square"/>`,
    ...stars.flatMap((x) => stars.map((y) => `<circle cx="${x}" cy="${y}" r="4" fill="${line}"/>`)),
    ...COLUMNS.map((name, i) => label(centre(i), MARGIN / 2, ink, 15, name)),
    ...ROWS.map((name, i) => label(MARGIN / 2, centre(i), ink, 15, name)),
    ...discs,
    "</svg>\n",
  ].join("\n");
}

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

function commentChunk(comment: string): BlobPart[] {
  const word = (value: number): ArrayBuffer => {
    const view = new DataView(new ArrayBuffer(4));
    view.setInt32(0, value);
    return view.buffer;
  };
  const type = "tEXt";
  const content = `Comment\0${comment}`;
  return [word(content.length), type, content, word(crc32.bstr(type + content))];
}

export async function diagramPng(svg: string, query: string): Promise<Blob> {
  const image = new Image();
  image.src = svgUrl(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(SIZE * PNG_SCALE, SIZE * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob();
  const [header, rest] = [png.slice(0, PNG_HEADER_BYTES), png.slice(PNG_HEADER_BYTES)];
  return new Blob([header, ...commentChunk(carried(query)), rest], { type: png.type });
}
