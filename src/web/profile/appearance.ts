import { effect } from '@preact/signals';
import { settings } from '../store/kept/settings.ts';

/** Mirrors the settings that the style sheets act on to the root element. */
export function applyAppearance(): void {
  effect(() => {
    const { theme, animation } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, animation });
    // Until its styles have come, or if they cannot, the dark theme stands in.
    if (theme === 'wood') import('./wood.css').catch(() => {});
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
      const own = meta.dataset.theme;
      meta.media = theme === 'system' ? `(prefers-color-scheme: ${own})` : theme === own ? 'all' : 'not all';
    }
  });
}
