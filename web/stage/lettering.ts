import type { Texture } from 'pixi.js';
import { isolated } from '../isolated.ts';
import { blankPen, type Pen } from './paint.ts';
import { PALETTE } from './palette.ts';
import type { Measure } from './wrap.ts';

/** A texture that no frame has asked for in this many is freed. */
const KEEP_FRAMES = 300;

const ruler = blankPen(1, 1);

export function font(weight: number, sizePx: number): string {
  return `${weight} ${sizePx}px system-ui, sans-serif`;
}

export function measureIn(face: string): Measure {
  return (text) => {
    ruler.font = face;
    return ruler.measureText(text).width;
  };
}

/** Writes a line centred on a point, in the direction of its own script, and outlined if `outlinePx` says so. */
export function write(pen: Pen, text: string, x: number, y: number, face: string, colour: string, outlinePx = 0): void {
  const line = isolated(text);
  pen.font = face;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  if (outlinePx > 0) {
    pen.strokeStyle = PALETTE.navy;
    pen.lineWidth = 2 * outlinePx;
    pen.strokeText(line, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(line, x, y);
}

/** Keeps the textures of words that come and go, so that each is painted once and none outstays its use. */
export class TextureCache {
  readonly #entries = new Map<string, { readonly texture: Texture; usedAt: number }>();
  #frame = 0;

  get(key: string, make: () => Texture): Texture {
    const entry = this.#entries.get(key) ?? { texture: make(), usedAt: 0 };
    entry.usedAt = this.#frame;
    this.#entries.set(key, entry);
    return entry.texture;
  }

  /** Ends a frame. */
  sweep(): void {
    this.#free(++this.#frame - KEEP_FRAMES);
  }

  clear(): void {
    this.#free(Number.POSITIVE_INFINITY);
  }

  #free(usedBefore: number): void {
    for (const [key, { texture, usedAt }] of this.#entries) {
      if (usedAt >= usedBefore) continue;
      texture.destroy(true);
      this.#entries.delete(key);
    }
  }
}
