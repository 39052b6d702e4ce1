import { basename } from 'node:path';
import type { Plugin } from 'vite';

/**
 * The stage draws nothing but sprites, from canvases. Pixi's renderers register these parts whether or not anything
 * uses them, so no bundler can drop them, and they are a third of its weight.
 */
const UNUSED = new Set([
  'AlphaMask',
  'AlphaMaskPipe',
  'CanvasGraphicsAdaptor',
  'CanvasStencilMaskPipe',
  'ExtractSystem',
  'GenerateTextureSystem',
  'GlGraphicsAdaptor',
  'GlMeshAdaptor',
  'GpuUboSystem',
  'HelloSystem',
  'ParticleBuffer',
  'RenderableGCSystem',
  'StencilMask',
  'StencilMaskPipe',
  'TextureGCSystem',
  'VideoSource',
  'browserExt',
  'generateParticleUpdatePolyfill',
  'glUploadCompressedTextureResource',
  'glUploadVideoResource',
  'spritesheetAsset',
  'webworkerExt',
]);

/** Puts an extension of no type, which registers as nothing, in the place of each unused part. */
export function slimPixi(): Plugin {
  return {
    name: 'flotilla-slim-pixi',
    load: {
      filter: { id: /node_modules\/pixi\.js\/lib\// },
      handler(id): string | null {
        const name = basename(id, '.mjs');
        return UNUSED.has(name) ? `export class ${name} { static extension = { type: [] }; }` : null;
      },
    },
  };
}
