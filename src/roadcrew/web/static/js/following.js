// Follows a job's events. They are kept in the store, so a reload or a reconnection misses none.

import { update } from "./state.js";

/** @import { Guide, JobEvent, Progress, Understood } from "./types" */

const RETRY_MILLISECONDS = 3000;
const UNLISTED = { listed: [], doubts: [] }; // The first release's events have neither.

/**
 * @param {string} job
 * @param {() => Promise<boolean>} reread Reads the conversation again, and says whether it could.
 * @returns {() => void} Stops following.
 */
export function follow(job, reread) {
  let progress = blank(job);
  let timer = 0;
  let source = connect();
  update({ progress });

  function connect() {
    const stream = new EventSource(`/api/jobs/${job}/events`);
    stream.onopen = () => tell({ ...progress, isLost: false });
    stream.onmessage = (message) => {
      /** @type {JobEvent} */
      const event = JSON.parse(message.data);
      if (event.kind === "ended") settle();
      else if (event.kind === "timetable")
        update({ draft: /** @type {Guide} */ (event.data), view: "days", isOnChat: false });
      else tell(advanced(progress, event));
    };
    // The browser reconnects by itself, unless it got an error page, as from a proxy.
    stream.onerror = () =>
      stream.readyState === EventSource.CLOSED ? settle() : tell({ ...progress, isLost: true });
    return stream;
  }

  /** Rereading stops this if the job has ended. If not, the stream is opened again. */
  function settle() {
    source.close();
    timer = setTimeout(() => {
      source = connect();
    }, RETRY_MILLISECONDS);
    reread();
  }

  /** @param {Progress} next */
  function tell(next) {
    progress = next;
    update({ progress });
  }

  return () => {
    source.close();
    clearTimeout(timer);
  };
}

/** What an ended job's crew did. @param {string} job @returns {Promise<Progress>} */
export function recall(job) {
  return new Promise((resolve) => {
    let progress = blank(job);
    const stream = new EventSource(`/api/jobs/${job}/events`);
    const finish = () => {
      stream.close();
      resolve(progress);
    };
    stream.onerror = finish;
    stream.onmessage = (message) => {
      const event = JSON.parse(message.data);
      progress = advanced(progress, event);
      if (event.kind === "ended") finish();
    };
  });
}

/** @param {string} job @returns {Progress} */
function blank(job) {
  return { job, steps: [], notes: [], waiting: "", text: "", understood: null, isLost: false };
}

/** @param {Progress} progress @param {JobEvent} event @returns {Progress} */
function advanced(progress, { kind, text, agent, tokens, keep, data }) {
  const earlier = progress.steps.slice(0, -1);
  const step = progress.steps.at(-1) ?? { name: "", agent, tools: [], calls: 0, tokens: 0 };
  switch (kind) {
    case "started":
      return blank(progress.job);
    case "step":
      return {
        ...progress,
        steps: [...progress.steps, { name: text, agent, tools: [], calls: 0, tokens: 0 }],
      };
    case "tool":
      return { ...progress, steps: [...earlier, { ...step, tools: [...step.tools, text] }] };
    case "usage":
      return {
        ...progress,
        steps: [...earlier, { ...step, calls: step.calls + 1, tokens: step.tokens + tokens }],
      };
    case "waiting":
      return { ...progress, waiting: text };
    case "note":
      return { ...progress, notes: [...progress.notes, text] };
    case "text":
      return { ...progress, text: [...progress.text].slice(0, keep).join("") + text };
    case "request":
      return { ...progress, understood: { ...UNLISTED, .../** @type {Understood} */ (data) } };
    default:
      return progress;
  }
}
