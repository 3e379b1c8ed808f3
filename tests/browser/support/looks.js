// Looking at a screen as people on a laptop, on phones and with a screen reader would.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { SIZES, isFirefox } from "./browsers.js";
import { settled } from "./gestures.js";

/** What is wider than the window or than its own box, and each word of up to 20 letters that is broken across lines. */
function findCutOff() {
  const root = document.querySelector("dialog[open]") ?? document.documentElement;
  const boxes = [root, ...root.querySelectorAll(".panel, th, td, button")];
  const faults = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText.slice(0, 40));
  const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), document.createRange()];
  while (texts.nextNode()) {
    // A hash has no words.
    if (texts.currentNode.parentElement.closest("code")) continue;
    for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top));
      if (new Set(lines).size > 1 && word[0].length <= 20) faults.push(word[0]);
    }
  }
  return faults;
}

async function findBarriers(page) {
  if (!(await page.evaluate(() => window.axe !== undefined))) await page.evaluate(`${axe.source}; null`);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Checks that all that `selector` matches is in the window, without scrolling. */
export async function expectInView(page, selector) {
  const boxes = await page
    .locator(selector)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.map((element) => ({
        text: element.textContent,
        top: element.getBoundingClientRect().top,
        bottom: element.getBoundingClientRect().bottom,
      })),
    );
  assert.notEqual(boxes.length, 0, `nothing is ${selector}`);
  assert.deepEqual(
    boxes.filter(({ top, bottom }) => top < 0 || bottom > page.viewportSize().height),
    [],
    `out of view at ${page.viewportSize().width}`,
  );
}

/** Checks that nothing is cut off at the window's present size. */
export async function lookAsItIs(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  assert.deepEqual(await page.evaluate(findCutOff), [], name);
}

/**
 * Checks at each size that nothing is cut off, that axe finds no barrier, and that what `inView` selects
 * needs no scrolling. With SCREENSHOTS set to a folder, it also saves pictures.
 */
export async function look(page, name, { inView, isOurs = true } = {}) {
  const original = page.viewportSize();
  await settled(page);
  for (const size of isOurs ? Object.values(SIZES) : [SIZES.laptop, SIZES.phone]) {
    await page.setViewportSize(size);
    await page.waitForFunction((width) => innerWidth === width, size.width);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${size.width}.png`) });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
    if (!isOurs) continue;
    assert.deepEqual(await page.evaluate(findCutOff), [], `${name} at ${size.width}`);
    // The driver of Firefox scrolls whatever it clicks to the middle of the window.
    if (inView && isFirefox) await page.evaluate(() => scrollTo(0, 0));
    if (inView) await expectInView(page, inView);
    if (size !== SIZES.narrow) assert.deepEqual(await findBarriers(page), [], `${name} at ${size.width}`);
  }
  await page.setViewportSize(original);
}
