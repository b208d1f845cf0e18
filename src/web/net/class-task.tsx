// How Learn and the album meet a class. For a player who is in none, this is all the class code that loads.

import type { JSX } from 'preact';
import { seats } from '../store/kept/classes.ts';
import { lazy } from '../ui/lazy.tsx';
import type { InClassProps } from './class-ways.ts';

const ClassPlay = lazy(() => import('./class-play.tsx'));

export const InClass = (props: InClassProps): JSX.Element =>
  seats.value.length > 0 ? <ClassPlay {...props} /> : props.children();
