// The webhook that tells a player of their turn while no tab is open.

/** @import { ServerInfo, Webhook, WebhookTest } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { get, sendOnce } from "../net/api.js";
import { nullIfMissing, reword } from "../net/refusal.js";
import { date } from "../text.js";
import { button, h, refill } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { notify } from "../ui/messages.js";
import { fold, oneAtATime, textToCopy, titledPanel } from "../ui/widgets.js";
import { words } from "./words.js";

const PATH = "/me/webhook";

/** @returns {Promise<HTMLElement | null>} Null on a server that sends none. */
export async function webhookPanel() {
  /** @type {ServerInfo} */
  const { webhooks: policy } = await get("/server");
  if (policy === "off") return null;
  const contents = h("div", { class: "stack" });
  /** @type {(webhook: Webhook | null) => void} */
  const show = (webhook) =>
    refill(contents, [
      webhook && health(webhook),
      editor(webhook, policy, show),
      ...(webhook ? tools(webhook, show) : []),
    ]);
  show(await get(PATH).catch(nullIfMissing));
  return titledPanel(words.webhook, h("p", { class: "faint" }, words.aboutWebhook), contents);
}

/**
 * @param {Webhook} webhook
 * @returns {Child}
 */
function health({ enabled, disabled_reason: reason, failures, last_error: error, last_delivered_at: deliveredAt }) {
  if (!enabled) return h("p", { class: "warning" }, words.webhookOff(reason ?? ""));
  if (failures > 0) return h("p", { class: "warning" }, words.webhookFailing(failures, error ?? ""));
  return deliveredAt && h("p", {}, words.lastDelivered(date(deliveredAt)));
}

/**
 * @param {Webhook | null} webhook
 * @param {"public" | "any"} policy
 * @param {(webhook: Webhook) => void} onSaved
 * @returns {HTMLElement}
 */
function editor(webhook, policy, onSaved) {
  const alerts = Object.entries(words.alerts).map(([value, label]) => {
    const checked = webhook?.events.some((event) => event === value) ?? true;
    return h("label", { class: "check" }, h("input", { type: "checkbox", name: "events", value, checked }), label);
  });
  return form(
    async (values) => {
      const body = { url: String(values.get("url")).trim(), events: values.getAll("events") };
      if (body.events.length === 0) throw new Error(words.chooseAnAlert);
      onSaved(await sendOnce("PUT", PATH, body).catch(reword({ invalid_request: words.badUrl[policy] })));
      notify(words.webhookSaved);
    },
    input(words.webhookUrl, {
      name: "url",
      inputmode: "url",
      required: true,
      value: webhook?.url,
      autocomplete: "off",
    }),
    h("fieldset", { class: "stack group" }, h("legend", {}, words.alertMeWhen), ...alerts),
    h("button", { class: "second", name: "save" }, words.saveWebhook),
  );
}

/**
 * @param {Webhook} webhook
 * @param {(webhook: null) => void} onRemoved
 * @returns {Child[]}
 */
function tools({ secret }, onRemoved) {
  const outcome = h("p", { role: "status" });
  const test = oneAtATime(async () => {
    outcome.textContent = "";
    /** @type {WebhookTest} */
    const { delivered, error } = await sendOnce("POST", `${PATH}/test`);
    outcome.textContent = delivered ? words.testArrived : words.testFailed(error ?? "");
  });
  const remove = oneAtATime(() => sendOnce("DELETE", PATH).then(() => onRemoved(null)));
  return [
    h("div", { class: "row even" }, button(words.sendTest, test), button(words.removeWebhook, remove)),
    outcome,
    secret && fold(words.signing, textToCopy(words.secret, secret, words.copySecret)),
  ];
}
