// A page served by Voila. It speaks to its widgets over the kernel's websocket, which spares a
// school tablet the megabytes of JupyterLab that Voila's own front end is built from.
import { randomId } from "../shared/dom.js";
import { PageModel } from "./model.js";
import { startPage } from "./page.js";

const RETRY_MS = 1500;
const MOST_RETRIES = 1200;

/** @param {import("./page.js").Settings & {baseUrl: string, kernel: string}} settings */
export function startVoilaPage(settings) {
  const { baseUrl, kernel } = settings;
  const session = randomId();
  /** @type {Map<string, PageModel>} */
  const models = new Map();
  /** @type {WebSocket} */
  let socket;
  let retries = 0;
  let over = false;
  let serverWasAway = false;
  let refusals = 0;

  /** @param {import("../shared/channel.js").Line} line */
  function tellModels(line) {
    for (const model of models.values()) model.emit("page:line", line);
  }

  function connect() {
    const url = new URL(`${baseUrl}api/kernels/${kernel}/channels`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.searchParams.set("session_id", session);
    socket = new WebSocket(url);
    socket.onopen = () => {
      retries = 0;
      serverWasAway = false;
      refusals = 0;
      tellModels("open");
    };
    socket.onmessage = ({ data }) => typeof data === "string" && receive(JSON.parse(data));
    socket.onclose = () => {
      if (over) return;
      const hopeful = ++retries <= MOST_RETRIES;
      tellModels(hopeful && refusals === 0 ? "away" : "broken");
      if (hopeful) setTimeout(retry, RETRY_MS);
    };
  }

  /** A server that comes back without our kernel needs a reload, and a child may not read that. */
  async function retry() {
    try {
      await fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
      if (++refusals > 2 && serverWasAway) return location.reload();
    } catch {
      refusals = 0;
      serverWasAway = true;
    }
    connect();
  }

  /** @param {{header: {msg_type: string}, content: any}} message */
  function receive({ header, content }) {
    if (header.msg_type === "comm_msg") {
      const { method, state, content: custom } = content.data;
      const model = models.get(content.comm_id);
      if (method === "update" && state.snapshot) model?.show(state.snapshot);
      if (method === "custom") model?.emit("msg:custom", custom);
    } else if (["restarting", "dead"].includes(content.execution_state)) {
      // Other servers restart a dead kernel, but it comes back empty.
      shutDown();
      tellModels("broken");
    }
  }

  /**
   * @param {string} comm
   * @param {object} message
   */
  function send(comm, message) {
    // The widget's channel sends it again when the socket opens.
    if (socket.readyState !== WebSocket.OPEN) return;
    const header = {
      msg_id: randomId(),
      msg_type: "comm_msg",
      session,
      username: "",
      date: new Date().toISOString(),
      version: "5.3",
    };
    const content = { comm_id: comm, data: { method: "custom", content: message } };
    socket.send(
      JSON.stringify({ channel: "shell", header, parent_header: {}, metadata: {}, content }),
    );
  }

  function shutDown() {
    if (over) return;
    over = true;
    socket.close();
    const form = new FormData();
    form.set("_xsrf", document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernel}`, form);
  }

  connect();
  addEventListener("pagehide", shutDown);
  // The Back button can bring a page out of the browser's cache after its kernel has gone.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  startPage(settings, async (comm) => {
    const model = models.get(comm) ?? new PageModel((message) => send(comm, message));
    models.set(comm, model);
    return model;
  });
}
