// A worker that answers the requests of one lane, one after another.

import type { Message } from "../engine/messages";
import type { Frame } from "../engine/transport";
import { type AppModule, loadModule, type Surroundings } from "./module";
import {
  errorFrame,
  failure,
  type FromLane,
  type Job,
  type LaneName,
  type LaneSetup,
  stopFrame,
  type ToLane,
} from "./protocol";
import { watch } from "./stop-signal";
import { type ArchiveStore, findArchiveStore, type OpenFile } from "./storage";

let app: AppModule | undefined;
let store: ArchiveStore | undefined;
/** Why the last file that it was sent could not be kept. */
let fileRefusal: Message | undefined;

const post = (message: FromLane, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer });

async function start(setup: LaneSetup): Promise<void> {
  try {
    if (watch(setup.unraised)()) throw new Error("blob: URLs cannot be read");
    if (setup.name === "archive") store = await findArchiveStore();
    const loaded = await loadModule(setup);
    loaded.start({
      send: ({ json }) =>
        post({ laneByType: JSON.parse(json) as Record<string, LaneName>, storage: store?.storage }),
    });
    app = loaded;
  } catch (error) {
    post({ failed: failure("browser.cannot_start", error) });
  }
}

function noteRefusal({ json }: Frame): void {
  fileRefusal = (JSON.parse(json) as { error?: Message }).error;
}

function answer(running: AppModule, { id, frame, stop }: Job, files?: OpenFile[]): void {
  const isRaised = watch(stop);
  let stopped = false;
  const surroundings: Surroundings = {
    files,
    send(reply) {
      if (fileRefusal && reply.json.includes('"code":"app.file_not_kept"')) {
        reply = errorFrame(id, fileRefusal);
      }
      post({ frame: reply }, reply.file ? [reply.file.buffer] : []);
    },
    poll() {
      if (stopped || !isRaised()) return;
      stopped = true;
      running.receive(stopFrame(id), surroundings);
    },
  };
  running.receive(frame, surroundings);
  running.work(surroundings);
}

async function run(job: Job): Promise<void> {
  const running = app;
  if (!running) return;
  let opened = !store;
  try {
    for (const change of job.fileChanges.splice(0)) running.receive(change, { send: noteRefusal });
    if (!store) answer(running, job);
    await store?.lend((files) => {
      opened = true;
      answer(running, job, files);
    });
  } catch (error) {
    if (opened) {
      app = undefined;
      return post({ failed: failure("browser.crashed", error), id: job.id });
    }
    post({ frame: errorFrame(job.id, failure("browser.storage_refused", error)) });
  }
  post({ finished: job.id });
}

let queue = Promise.resolve();
onmessage = ({ data }: MessageEvent<ToLane>) => {
  queue = queue.then(() => ("setup" in data ? start(data.setup) : run(data.job)));
};
