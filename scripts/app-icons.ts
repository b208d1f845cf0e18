import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import type { Plugin } from 'vite';
import { previewCard } from './preview-card.ts';

const TRAY_COLOUR = '#2f2760';

/** Systems that cut their own shape out of an icon need a full background and a margin. */
export const APP_ICONS = [
  { src: 'icon-192.png', pixels: 192, margin: 0, purpose: 'any' },
  { src: 'icon-512.png', pixels: 512, margin: 0, purpose: 'any' },
  { src: 'icon-maskable.png', pixels: 512, margin: 56, purpose: 'maskable' },
  { src: 'icon-apple.png', pixels: 180, margin: 8, purpose: 'maskable' },
] as const;

/** Draws the installed app's icons from the one SVG, and the picture for a pasted link. */
export function appIcons(svgPath: string): Plugin {
  return {
    name: 'app-icons',
    apply: 'build',
    async generateBundle({ dir }): Promise<void> {
      // As a JPEG it is left out of the offline copy, which has no use for it.
      this.emitFile({ type: 'asset', fileName: 'preview.jpg', source: await previewCard(join(dir!, 'pictures')) });
      for (const { src, pixels, margin } of APP_ICONS) {
        const drawing = await sharp(readFileSync(svgPath), { density: 600 })
          .resize(pixels - 2 * margin)
          .toBuffer();
        const icon = sharp(drawing);
        if (margin)
          icon
            .flatten({ background: TRAY_COLOUR })
            .extend({ top: margin, bottom: margin, left: margin, right: margin, background: TRAY_COLOUR });
        this.emitFile({ type: 'asset', fileName: src, source: await icon.png().toBuffer() });
      }
    },
  };
}
