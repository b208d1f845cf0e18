import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { wordsReady } from '../../words/catalogue.ts';
import text from '../../words/compiled/app.ts';
import { toast } from './toast.tsx';

type Lazy<Props> = ((props: Props) => JSX.Element | null) & { preload(): void };

/** A component whose code and words load when it is first shown. It must be its file's default export. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  const fetchCode = async (): Promise<void> => {
    const code = await load();
    await wordsReady();
    loaded.value ??= code.default;
  };
  function Loader(props: Props): JSX.Element | null {
    useLayoutEffect(() => {
      // Browsers remember a failed import, so only a reload can try it again.
      fetchCode().catch(() => toast(text.loadFailed, { label: text.reload, run: () => location.reload() }));
    }, []);
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  }
  return Object.assign(Loader, { preload: () => void fetchCode().catch(() => {}) });
}
