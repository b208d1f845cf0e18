// How Learn and the album meet a class. For a player who is in none, this is all the class code that loads.
import type { JSX } from 'preact';
import { seats } from '../store/kept/classes.ts';
import { lazy } from '../ui/lazy.tsx';
import type { InClassProps } from './ways.ts';

const ClassPlay = lazy(() => import('./play.tsx'));

export const InClass = (props: InClassProps): JSX.Element =>
  Object.keys(seats.value).length > 0 ? <ClassPlay {...props} /> : props.children();
