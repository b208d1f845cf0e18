import type { JSX } from 'preact';
import text from '../../../words/compiled/learn.ts';
import { hrefOf } from '../../platform/router.ts';
import { Icon } from '../../ui/icon.tsx';

export function BackToMap(): JSX.Element {
  return (
    <a class="button captioned back-to-map" href={hrefOf('learn')}>
      <Icon icon="back" />
      {text.map}
    </a>
  );
}
