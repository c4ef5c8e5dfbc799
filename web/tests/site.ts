import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";

export const SITE_FOLDER =
  process.env["KAESHI_SITE"] ?? fileURLToPath(new URL("../../build-site/site", import.meta.url));

const SUB_FOLDER = "/club/othello/";
const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const isBook = (path: string): boolean => /^data-.*book/.test(path);

function workerTicks(pid: number): number {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .map((task) => readFileSync(`/proc/${pid}/task/${task}/stat`, "utf8"))
      .filter((stat) => stat.includes("(DedicatedWorker"))
      .flatMap((stat) => stat.slice(stat.indexOf(")")).split(" ").slice(12, 14))
      .reduce((sum, ticks) => sum + Number(ticks), 0);
  } catch {
    return NaN; // It ended while it was being read.
  }
}

/** The site in a sub-folder of the plainest host: no compression or special headers. */
export class Site {
  url = "";
  folder = SITE_FOLDER;
  /** Every file that was sent whole. */
  readonly sent: { path: string; bytes: number }[] = [];
  /** Whether the connection breaks half-way through a file. */
  breaksOff: (path: string) => boolean = () => false;
  /** Whether a file is held back until release(). */
  stalls: (path: string) => boolean = () => false;
  private readonly stalled: (() => void)[] = [];
  private readonly http = createServer((request, response) => this.answer(request, response));

  constructor(private readonly browser?: Browser) {}

  /** A second start takes the port of the first. */
  async start(): Promise<void> {
    this.http.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1");
    await once(this.http, "listening");
    this.url = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}${SUB_FOLDER}`;
  }

  release(): void {
    this.stalls = () => false;
    for (const send of this.stalled.splice(0)) send();
  }

  async kill(): Promise<void> {
    const closed = new Promise((resolve) => this.http.close(resolve));
    this.http.closeAllConnections();
    await closed;
  }

  /** What the files sent so far would come to from a host that compresses, as most do. */
  gzippedBytesSent(): number {
    const files = this.sent.map(({ path }) => readFileSync(join(this.folder, path)));
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  }

  dispose = (): Promise<void> => this.kill();

  async processes(): Promise<{ type: string; id: number }[]> {
    const session = await this.browser?.newBrowserCDPSession();
    const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
    await session?.detach();
    return processes;
  }

  /** The browser's processes that hold pages and their workers. */
  async renderers(): Promise<number[]> {
    return (await this.processes()).filter(({ type }) => type === "renderer").map(({ id }) => id);
  }

  /** Whether the workers use any processor time in the next moment. Linux only. */
  async isWorking(): Promise<boolean> {
    const pids = await this.renderers();
    const before = pids.map(workerTicks);
    await setTimeout(200);
    return pids.some((pid, i) => workerTicks(pid) > (before[i] ?? 0));
  }

  private answer({ url = "", headers }: IncomingMessage, response: ServerResponse): void {
    const { pathname } = new URL(url, this.url);
    const path = pathname.slice(SUB_FOLDER.length) || "index.html";
    const file = join(this.folder, path);
    if (!pathname.startsWith(SUB_FOLDER) || !existsSync(file)) {
      response.writeHead(404).end();
      return;
    }
    const tag = `"${statSync(file).mtimeMs}"`;
    if (headers["if-none-match"] === tag) {
      response.writeHead(304).end();
      return;
    }
    const content = readFileSync(file);
    response.writeHead(200, {
      ETag: tag,
      "Content-Type": MEDIA_TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": content.length,
    });
    if (this.breaksOff(path)) {
      response.write(content.subarray(0, content.length / 2), () => response.destroy());
      return;
    }
    const send = (): void => {
      this.sent.push({ path, bytes: content.length });
      response.end(content);
    };
    if (this.stalls(path)) this.stalled.push(send);
    else send();
  }
}
