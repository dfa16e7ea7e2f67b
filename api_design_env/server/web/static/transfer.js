// Designs into the editor from pasted text, and out of it as OpenAPI.

import { onPress } from "../common/actions.js";
import { byId, el, fill } from "../common/dom.js";
import { call } from "../common/http.js";
import { showDialog } from "../common/notices.js";
import { work } from "../common/page.js";
import { stopWaiting } from "../common/patience.js";
import { count } from "../common/text.js";
import { actionOf } from "./draft.js";

export function enablePaste(editor) {
  const dialog = byId("paste");
  byId("paste-open").addEventListener("click", () => {
    fill(byId("paste-error"));
    showDialog(dialog);
    byId("paste-text").select();
  });
  byId("paste-cancel").addEventListener("click", () => dialog.close());

  async function load() {
    const asked = { text: byId("paste-text").value, problem_id: work.episode.seen.problem_id };
    dialog.addEventListener("close", stopWaiting);
    try {
      const read = await call("web/read", asked);
      dialog.close();
      editor.load("paste", read.endpoints);
      fill(byId("reading"), account(read));
    } catch (error) {
      fill(
        byId("paste-error"),
        el("p", { class: "callout bad" }, `${error.message} Your draft is unchanged.`),
      );
    } finally {
      dialog.removeEventListener("close", stopWaiting);
    }
  }
  onPress(byId("paste-load"), load, dialog);
}

function account({ written, endpoints, notes, truncated }) {
  const whole = `As changes to the existing design, that makes ${endpoints.length}.`;
  const said = [`Read ${count(written, "endpoint")}.`, written !== endpoints.length && whole, ...notes];
  return el("p", { class: `callout ${truncated ? "fair" : ""}` }, said.filter(Boolean).join(" "));
}

export function enableDownload(editor) {
  onPress(byId("download"), async () => {
    editor.check();
    const title = work.episode.seen.problem_id;
    const { endpoints } = actionOf(work.draft, work.episode);
    const openapi = await call("web/openapi", { endpoints, title, problem_id: title });
    const file = new Blob([JSON.stringify(openapi, null, 2), "\n"], { type: "application/json" });
    const href = URL.createObjectURL(file);
    el("a", { href, download: `${title}.openapi.json` }).click();
    URL.revokeObjectURL(href);
  });
}
