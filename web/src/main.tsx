import { render } from 'preact';
import { App } from './App.tsx';
import { shell } from './shell.ts';

render(<App />, shell.view);
