// Designs into the editor from pasted text, and out of it as OpenAPI.

import { byId, el, fill } from "../common/dom.js";
import { call } from "../common/http.js";
import { handler, onSubmit } from "../common/page.js";
import { count } from "../common/text.js";

const CUT_OFF = "The text was cut off, so only its whole endpoints were kept.";

export function enablePaste(editor) {
  const dialog = byId("paste");
  byId("paste-open").addEventListener("click", () => {
    fill(byId("paste-error"));
    dialog.showModal();
    byId("paste-text").select();
  });
  byId("paste-cancel").addEventListener("click", () => dialog.close());

  onSubmit(dialog.querySelector("form"), async () => {
    try {
      const { endpoints, notes, truncated } = await call("web/read", {
        text: byId("paste-text").value,
      });
      dialog.close();
      editor.load(endpoints);
      const said = [`Read ${count(endpoints.length, "endpoint")}.`, ...notes];
      if (truncated) said.push(CUT_OFF);
      fill(
        byId("reading"),
        el("p", { class: `callout ${truncated ? "fair" : ""}` }, said.join(" ")),
      );
    } catch (error) {
      fill(byId("paste-error"), el("p", { class: "callout bad" }, error.message));
    }
  });
}

export function enableDownload(editor, title) {
  const download = async () => {
    const openapi = await call("web/openapi", { endpoints: editor.endpoints(), title: title() });
    const file = new Blob([JSON.stringify(openapi, null, 2), "\n"], { type: "application/json" });
    const href = URL.createObjectURL(file);
    el("a", { href, download: `${title()}.openapi.json` }).click();
    URL.revokeObjectURL(href);
  };
  byId("download").addEventListener("click", handler(download));
}
