import type { JSX } from 'preact';
import text from '../../../words/compiled/learn.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import './back-to-map.css';

export function BackToMap(): JSX.Element {
  return (
    <Button look="captioned back-to-map" icon="back" href={hrefOf('album')}>
      {text.map}
    </Button>
  );
}
