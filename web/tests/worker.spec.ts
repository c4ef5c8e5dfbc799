// The parts of the site's worker that need no browser.

import { expect, test } from "@playwright/test";
import { BufferedFile } from "../src/worker/buffered-file";
import { decode } from "../src/worker/charset";
import { MemoryFile } from "../src/worker/storage";

test("a buffered file holds what a plain array would", () => {
  let seed = 1;
  const below = (bound: number): number => (seed = (seed * 48271) % (2 ** 31 - 1)) % bound;
  const stored = new MemoryFile();
  const file = new BufferedFile(stored);
  let expected = Buffer.alloc(0);
  const resize = (size: number): Buffer<ArrayBuffer> =>
    Buffer.concat([expected, Buffer.alloc(1)], size);
  let next = 0;
  for (let step = 0; step < 1000; step++) {
    const at = below(3) === 0 ? below(200_000) : next;
    const bytes = Buffer.alloc(1 + below(below(20) === 0 ? 2 ** 16 : 5000), step);
    const action = below(40);
    next = at + bytes.length;
    if (action === 0) {
      file.truncate(at);
      expected = resize(at);
    } else if (action < 25) {
      file.write(bytes, { at });
      expected = resize(Math.max(expected.length, next));
      expected.set(bytes, at);
    } else {
      const count = file.read(bytes, { at });
      expect(bytes.subarray(0, count).equals(expected.subarray(at, next)), `${step}`).toBe(true);
    }
  }
  file.flush();
  const whole = Buffer.alloc(stored.getSize());
  stored.read(whole, { at: 0 });
  expect(whole.equals(expected)).toBe(true);
});

test("a write that is cut short fails by the next flush", () => {
  const file = new BufferedFile(Object.assign(new MemoryFile(), { write: () => 1 }));
  file.write(new Uint8Array(2), { at: 0 });
  expect(() => file.flush()).toThrow("cut short");
});

test("text is decoded up to its last whole character", () => {
  const cases: [charset: string, hex: string, text: string, bytesUsed: number, valid: boolean][] = [
    ["CP932", "fbfc8bb45c", "髙橋\\", 5, true],
    ["CP932", "618b", "a\ufffd", 2, false],
    ["UTF-16LE", "610042d8b7df", "a𠮷", 6, true],
    ["UTF-16LE", "610042d8b7", "a", 2, true],
    ["UTF-16BE", "0061d842", "a", 2, true],
    ["UTF-16BE", "dfb70061", "\ufffda", 4, false],
    ["UTF-32BE", "00020bb70000", "𠮷", 4, true],
    ["UTF-32LE", "00001100", "\ufffd", 4, false],
  ];
  for (const [charset, hex, text, bytesUsed, valid] of cases) {
    expect(decode(Buffer.from(hex, "hex"), charset), hex).toEqual({ text, bytesUsed, valid });
  }
  expect(decode(Buffer.from("a"), "no-such-set")).toBeUndefined();
});
