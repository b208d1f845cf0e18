import { options, render } from 'preact';
import './ui/theme.css';
import './ui/controls.css';
import { App } from './app/app.tsx';
import { whenDrawing } from './app/drawing.ts';
import { keepForOffline } from './app/offline.ts';
import { openFirstGame } from './play/opening.ts';
import { applyAppearance } from './settings/appearance.ts';

options.debounceRendering = whenDrawing;
applyAppearance();
openFirstGame();
render(<App />, document.getElementById('app')!);
keepForOffline();
