import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { wordsReady } from '../../words/catalogue.ts';
import text from '../../words/compiled/app.ts';
import { Alert } from './alert.tsx';

type Lazy<Props> = ((props: Props) => JSX.Element | null) & { preload(): void };

/** A component whose code and words load when it is first shown. It must be its file's default export. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  const fetchCode = async (): Promise<void> => {
    const [code] = await Promise.all([load(), wordsReady()]);
    loaded.value ??= code.default;
  };
  function Loader(props: Props): JSX.Element | null {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => void fetchCode().catch(() => setFailed(true)), []);
    const Component = loaded.value;
    if (Component) return <Component {...props} />;
    // Browsers remember a failed import, so only a reload can try it again.
    return <Alert remedy={{ label: text.reload, run: () => location.reload() }}>{failed && text.loadFailed}</Alert>;
  }
  return Object.assign(Loader, { preload: () => void fetchCode().catch(() => {}) });
}
