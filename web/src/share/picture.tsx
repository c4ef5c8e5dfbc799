// A diagram as a file. `query` is the game, which the file carries.

import crc32 from "crc-32";
import { render } from "preact";
import { Diagram, type Palette } from "../diagram/diagram";
import type { Drawing } from "../diagram/drawing";

const PNG_SCALE = 3;
/** The signature and the IHDR chunk, which must come first. */
const PNG_HEADER_BYTES = 33;

/** By this the engine's reader finds the game in a picture. */
const carried = (query: string): string => `kaeshi:?${query}`;

export function diagramSvg(drawing: Drawing, palette: Palette, query: string): string {
  const holder = document.createDocumentFragment();
  render(<Diagram {...drawing} palette={palette} metadata={carried(query)} />, holder);
  return `${new XMLSerializer().serializeToString(holder)}\n`;
}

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
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob();
  const [header, rest] = [png.slice(0, PNG_HEADER_BYTES), png.slice(PNG_HEADER_BYTES)];
  return new Blob([header, ...commentChunk(carried(query)), rest], { type: png.type });
}
