// How Learn and the album meet a class. For a player who is in none, this is all the class code that loads.
import type { JSX } from 'preact';
import { readText } from '../platform/local.ts';
import { lazy } from '../ui/lazy.tsx';
import type { InClassProps } from './class-ways.ts';

const ClassPlay = lazy(() => import('./class-play.tsx'));

export const InClass = (props: InClassProps): JSX.Element =>
  readText('classes') ? <ClassPlay {...props} /> : props.children();
