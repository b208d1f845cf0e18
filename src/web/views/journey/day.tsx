// A picture or a riddle of the day is no part of the journey, and leads back to the day's page.
import type { JSX } from 'preact';
import album from '../../../words/compiled/album.ts';
import app from '../../../words/compiled/app.ts';
import { hrefOf, navigate } from '../../platform/router.ts';
import { IconButton } from '../../ui/button.tsx';
import { MainButton } from '../../ui/main-button.tsx';

export const waysOfDay = (day: string): { back: JSX.Element; onward: JSX.Element } => ({
  back: <IconButton href={hrefOf('daily', { day })} icon="back" label={app.views.daily} />,
  onward: <MainButton icon="next" label={album.next} onClick={() => navigate('daily', { day }, { replace: true })} />,
});
