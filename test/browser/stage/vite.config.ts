import { defineConfig } from 'vite';
import { slimPixi } from '../../../scripts/slim-pixi.ts';

// The same Pixi as the page's, so that both of its renderers are seen to work without the parts left out.
export default defineConfig({ plugins: [slimPixi()] });
