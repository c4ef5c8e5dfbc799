// The archive's two files, in the browser's private file system, or in memory where that is refused.

import { BufferedFile } from "./buffered-file";
import type { Storage } from "./protocol";

/** As the browser's FileSystemSyncAccessHandle. */
export interface OpenFile {
  getSize(): number;
  read(into: Uint8Array, options: { at: number }): number;
  write(bytes: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
  close(): void;
}

export interface ArchiveStore {
  storage: Storage;
  /** Lends the archive and its journal to `use`. Fails if they cannot be opened. */
  lend(use: (files: OpenFile[]) => void): Promise<void>;
}

type PrivateFile = FileSystemFileHandle & { createSyncAccessHandle(): Promise<OpenFile> };

const FOLDER = "kaeshi";
const FILE_NAMES = ["archive.db", "archive.db-journal"];
const OPEN_TRIES = 30;
const MS_BETWEEN_TRIES = 100;

export class MemoryFile implements OpenFile {
  /** All zeros from `size` on. */
  private bytes = new Uint8Array();
  private size = 0;

  getSize(): number {
    return this.size;
  }

  read(into: Uint8Array, { at }: { at: number }): number {
    const part = this.bytes.subarray(at, Math.min(at + into.length, this.size));
    into.set(part);
    return part.length;
  }

  write(bytes: Uint8Array, { at }: { at: number }): number {
    this.truncate(Math.max(this.size, at + bytes.length));
    this.bytes.set(bytes, at);
    return bytes.length;
  }

  truncate(size: number): void {
    if (size > this.bytes.length) {
      const larger = new Uint8Array(Math.ceil(1.25 * size));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.fill(0, size, this.size);
    this.size = size;
  }

  flush(): void {}
  close(): void {}
}

async function privateFiles(): Promise<PrivateFile[]> {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(FOLDER, { create: true });
  const files = FILE_NAMES.map((name) => folder.getFileHandle(name, { create: true }));
  return (await Promise.all(files)) as PrivateFile[];
}

// A tab that has just been closed may let go of its lock before its files.
async function open(file: PrivateFile): Promise<OpenFile> {
  for (let tries = 1; ; tries++) {
    try {
      return new BufferedFile(await file.createSyncAccessHandle());
    } catch (error) {
      if (tries === OPEN_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_TRIES));
    }
  }
}

// Only one tab can have a file open, so each opens them for one request at a time, in turns.
async function lendPrivateFiles(use: (files: OpenFile[]) => void): Promise<void> {
  await navigator.locks.request(`${FOLDER}-archive`, async () => {
    const opened: OpenFile[] = [];
    try {
      for (const file of await privateFiles()) opened.push(await open(file));
      use(opened);
    } finally {
      for (const file of opened) file.close();
    }
  });
}

export async function findArchiveStore(): Promise<ArchiveStore> {
  try {
    await privateFiles();
    return { storage: "kept", lend: lendPrivateFiles };
  } catch {
    const files = FILE_NAMES.map(() => new MemoryFile());
    return { storage: "memory", lend: (use) => Promise.resolve(use(files)) };
  }
}
