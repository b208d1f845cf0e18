import { expect } from './support.ts';

// 320 is WCAG's narrowest width, and 640×400 is a 1280×800 window at 200% zoom.
export const WINDOWS = [
  { width: 320, height: 568 },
  { width: 640, height: 400 },
  { width: 1280, height: 800 },
];

/** Runs in the page: whatever a player sees or hears that still has plain Latin words. */
export function untranslated() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*:not(script, noscript, [translate=no], [translate=no] *)')) {
    texts.push(
      ...['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'].map((name) => element.getAttribute(name)),
    );
    texts.push(...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data));
  }
  return texts.filter((text) => /[A-Za-z][a-z]/.test(text || ''));
}

/** Runs in the page: the texts that reach beyond the window, or beyond the control or card that holds them. */
export function overflowing() {
  const spilt = document.documentElement.scrollWidth > innerWidth ? ['the page'] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!parent.checkVisibility() || parent.closest('.visually-hidden') || getComputedStyle(parent).clipPath !== 'none')
      continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const holder = parent.closest('button, nav a, .button, label, dd, .card, dialog') ?? document.body;
    // A wide table may scroll inside its card.
    if (getComputedStyle(holder).overflowX === 'auto') continue;
    const box = holder.getBoundingClientRect();
    if (text.width > 0 && (text.left < box.left - 1 || text.right > box.right + 1)) spilt.push(data);
  }
  return spilt;
}

export async function expectTranslatedAndFitting(page) {
  await expect.poll(() => page.evaluate(untranslated)).toEqual([]);
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(overflowing), `at ${size.width} px`).toEqual([]);
  }
}
