import type { OpenFile } from "./storage";

const READ_BYTES = 2 ** 16;
const WRITE_BYTES = 2 ** 19;

/**
 * Joins neighbouring reads and writes, since in a private window each is a call to another process.
 * A write may fail late, which is safe: SQLite flushes a file before it relies on what it wrote.
 */
export class BufferedFile implements OpenFile {
  private readonly ahead = { bytes: new Uint8Array(READ_BYTES), at: 0, size: 0 };
  private readonly unwritten = { bytes: new Uint8Array(WRITE_BYTES), at: 0, size: 0 };

  constructor(private readonly file: OpenFile) {}

  getSize(): number {
    this.drain();
    return this.file.getSize();
  }

  /** SQLite reads and writes at most a page of 64 KB at a time. */
  read(into: Uint8Array, { at }: { at: number }): number {
    const { ahead } = this;
    if (at < ahead.at || at + into.length > ahead.at + ahead.size) {
      this.drain();
      ahead.size = 0;
      ahead.at = at;
      ahead.size = this.file.read(ahead.bytes, { at });
    }
    const part = ahead.bytes.subarray(at - ahead.at, ahead.size).subarray(0, into.length);
    into.set(part);
    return part.length;
  }

  write(bytes: Uint8Array, { at }: { at: number }): number {
    const { unwritten } = this;
    this.ahead.size = 0;
    if (at !== unwritten.at + unwritten.size || unwritten.size + bytes.length > WRITE_BYTES) {
      this.drain();
      unwritten.at = at;
    }
    unwritten.bytes.set(bytes, unwritten.size);
    unwritten.size += bytes.length;
    return bytes.length;
  }

  truncate(size: number): void {
    this.ahead.size = 0;
    this.drain();
    this.file.truncate(size);
  }

  flush(): void {
    this.drain();
    this.file.flush();
  }

  close(): void {
    this.file.close();
  }

  private drain(): void {
    const { bytes, at, size } = this.unwritten;
    this.unwritten.size = 0;
    if (size > 0 && this.file.write(bytes.subarray(0, size), { at }) !== size) {
      throw new DOMException("a write was cut short", "QuotaExceededError");
    }
  }
}
