import type { Plugin } from 'postcss';

/** Confines each style sheet under src/web/views/NAME/ to the element that holds that view. */
export const viewStyles: Plugin = {
  postcssPlugin: 'view-styles',
  Once(sheet): void {
    const view = /web[\\/]views[\\/]([^\\/]+)/.exec(sheet.source?.input.file ?? '')?.[1];
    if (!view) return;
    sheet.walkAtRules('keyframes', (rule) => {
      // Their names are global whatever is done to the selectors.
      if (!rule.params.startsWith(`${view}-`)) throw rule.error(`Name these keyframes ${view}-${rule.params}.`);
    });
    sheet.walkRules((rule) => {
      if (rule.parent?.type === 'rule' || (rule.parent?.type === 'atrule' && rule.parent.name === 'keyframes')) return;
      if (/:root|(^|,\s*)(html|body)\b/.test(rule.selector))
        throw rule.error('A view cannot style the page around it.');
      rule.selectors = rule.selectors.map((selector) => `:where([data-view="${view}"]) ${selector}`);
    });
  },
};
