// Choosing a metric, and writing its values.

/** @import { Aggregate } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */

import { number, wholePercent } from "../text.js";
import { select } from "../ui/forms.js";

/** @type {(metric: string, aggregate: Aggregate) => (value: number) => string} The mean of wins is a rate. */
export const formatOf = (metric, aggregate) =>
  metric === "wins" && ["average", "proven"].includes(aggregate) ? wholePercent : number;

/** @type {(label: string, mode: Mode, metrics: string[], chosen: string) => HTMLElement} */
export const metricChoice = (label, { words }, metrics, chosen) =>
  select(label, "metric", Object.fromEntries(metrics.map((name) => [name, words.label(name)])), chosen);
