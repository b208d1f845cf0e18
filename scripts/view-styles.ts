import type { Plugin } from 'postcss';

function viewOf(file: string): string | undefined {
  if (/web[\\/]classroom[\\/](door|teacher)[\\/]/.test(file)) return 'class';
  return /web[\\/]views[\\/]([^\\/]+)/.exec(file)?.[1];
}

/** Confines each style sheet under src/web/views/NAME/, and those of a class's screens, to the element of its view. */
export const viewStyles: Plugin = {
  postcssPlugin: 'view-styles',
  Once(sheet): void {
    const view = viewOf(sheet.source?.input.file ?? '');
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
