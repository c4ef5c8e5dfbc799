import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";

const PORT = 8865;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export interface Driver {
  program: string;
  capabilities: object;
}

/** A browser that Playwright cannot drive, through the standard WebDriver protocol. */
export class DrivenBrowser {
  private session = "";
  private child?: ChildProcess;

  async start({ program, capabilities }: Driver): Promise<void> {
    this.child = spawn(program, [`--port=${PORT}`], { stdio: "ignore" });
    await once(this.child, "spawn");
    await expect(() => this.send("GET", "/status")).toPass({ timeout: 30_000 });
    const body = { capabilities: { alwaysMatch: capabilities } };
    const { sessionId } = await this.send<{ sessionId: string }>("POST", "/session", body);
    this.session = `/session/${sessionId}`;
  }

  async quit(): Promise<void> {
    if (this.session) await this.send("DELETE", "").catch(() => undefined);
    if (this.child?.kill()) await once(this.child, "exit");
  }

  async goto(url: string): Promise<void> {
    await this.send("POST", "/url", { url });
  }

  /** Waits for an element. */
  async find(xpath: string): Promise<string> {
    let id = "";
    await expect(async () => {
      const query = { using: "xpath", value: xpath };
      id = (await this.send<Record<string, string>>("POST", "/element", query))[ELEMENT] ?? "";
    }, xpath).toPass({ timeout: 60_000, intervals: [250] });
    return id;
  }

  async click(xpath: string): Promise<void> {
    await this.send("POST", `/element/${await this.find(xpath)}/click`, {});
  }

  async text(xpath: string): Promise<string> {
    return this.send("GET", `/element/${await this.find(xpath)}/text`);
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.send<string>("GET", "/screenshot"), "base64");
  }

  private async send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const url = `http://127.0.0.1:${PORT}${this.session}${path}`;
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
}
