import './ui/theme.css';
import { render } from 'preact';
import { required } from '../core/required.ts';
import { App } from './ui/App.tsx';
import { followAddress } from './ui/navigation.ts';
import { prefetch } from './ui/prefetch.ts';

addEventListener('hashchange', followAddress);
void followAddress();
void prefetch();
render(<App />, required(document.getElementById('app'), 'the root element'));
