import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Photo } from './store.ts';

/** An address for a photo's thumbnail, which lasts as long as the calling component. */
export function useThumbnail({ thumbnail, croppedAt }: Photo): string {
  const url = useMemo(() => URL.createObjectURL(new Blob([thumbnail], { type: 'image/jpeg' })), [croppedAt]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}
