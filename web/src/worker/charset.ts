// The browser's side of decodeText, in src/system/charset.hpp.

export interface Decoded {
  text: string;
  /** All, but for a last character of UTF-16 or UTF-32 that is cut off. */
  bytesUsed: number;
  valid: boolean;
}

const isSurrogate = (point: number): boolean => point >= 0xd800 && point < 0xe000;

// Browsers have no decoder for it.
function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): Decoded {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const decoded = { text: "", bytesUsed: bytes.length & ~3, valid: true };
  for (let at = 0; at < decoded.bytesUsed; at += 4) {
    const point = view.getUint32(at, littleEndian);
    const valid = point <= 0x10ffff && !isSurrogate(point);
    decoded.text += valid ? String.fromCodePoint(point) : "\ufffd";
    decoded.valid &&= valid;
  }
  return decoded;
}

function wholeUtf16Bytes(bytes: Uint8Array, littleEndian: boolean): number {
  const even = bytes.length & ~1;
  const lastHighByte = bytes[even - (littleEndian ? 1 : 2)] ?? 0;
  return (lastHighByte & 0xfc) === 0xd8 ? even - 2 : even;
}

/** Nothing if the browser lacks the character set. */
export function decode(bytes: Uint8Array, charset: string): Decoded | undefined {
  const littleEndian = charset.endsWith("LE");
  if (charset.startsWith("UTF-32")) return decodeUtf32(bytes, littleEndian);
  const wide = charset.startsWith("UTF-16");
  const bytesUsed = wide ? wholeUtf16Bytes(bytes, littleEndian) : bytes.length;
  const label = /^cp932$/i.test(charset) ? "shift_jis" : charset;
  for (const fatal of [true, false]) {
    try {
      const decoder = new TextDecoder(label, { fatal, ignoreBOM: true });
      return { text: decoder.decode(bytes.subarray(0, bytesUsed)), bytesUsed, valid: fatal };
    } catch {
      continue;
    }
  }
  return undefined;
}
