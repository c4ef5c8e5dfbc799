import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PROGRAM =
  process.env["KAESHI_BIN"] ?? fileURLToPath(new URL("../../build/kaeshi", import.meta.url));

export function kaeshi(args: string[], input = ""): string {
  return execFileSync(PROGRAM, args, { input, encoding: "utf8" });
}

/** The real `kaeshi serve`, with a data folder of its own. */
export class Server {
  url = "";
  private child?: ChildProcess;
  private readonly home = mkdtempSync(join(tmpdir(), "kaeshi-"));

  constructor(private readonly flags: string[]) {}

  /** A second start takes the port of the first. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(PROGRAM, ["serve", "--no-open", "--port", port, ...this.flags], {
      env: { ...process.env, KAESHI_HOME: this.home },
    });
    this.child = child;
    let errors = "";
    child.stderr.on("data", (data) => (errors += String(data)));
    this.url = await new Promise((resolve, reject) => {
      child.stdout.once("data", (data) => resolve(String(data).trim()));
      child.once("error", reject);
      child.once("close", () => reject(new Error(`kaeshi serve ended: ${errors}`)));
    });
  }

  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "close");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /** Whether it uses any processor time in the next moment. Linux only. */
  async isWorking(): Promise<boolean> {
    const ticks = (): string =>
      readFileSync(`/proc/${this.child?.pid}/stat`, "utf8").split(" ").slice(13, 15).join();
    const before = ticks();
    await setTimeout(200);
    return ticks() !== before;
  }
}
