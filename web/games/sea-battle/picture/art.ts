import type { Texture } from 'pixi.js';
import type { Island } from '../../../../core/games/sea-battle/state.ts';
import { type EffectArt, paintEffects } from '../../../stage/effect-art.ts';
import { discard, fill, paint, shades, slab } from '../../../stage/paint.ts';
import { faded, PALETTE } from '../../../stage/palette.ts';
import type { Framing } from './camera.ts';
import { type MarkArt, paintMarks } from './mark-art.ts';
import { Minimap } from './minimap.ts';
import { paintWater, type WaterArt } from './sea-art.ts';
import { Seascape } from './seascape.ts';
import { type FleetArt, paintFleet } from './ship-art.ts';

/** Sprites that turn are painted finer than the screen, or they would blur. Dense screens hide that by themselves. */
const TURNING_DETAIL = 1.6;
const MAX_TURNING_DENSITY = 64;
/** While a window is being dragged to size, the old art is stretched instead of painted again for every frame. */
const SETTLE_MS = 150;

interface Sprites {
  readonly fleet: FleetArt;
  readonly marks: MarkArt;
  readonly effects: EffectArt;
  readonly water: WaterArt;
  /** A red glow, 1 square, that fades away to the right. */
  readonly alarm: Texture;
}

export interface Art extends Sprites {
  readonly seascape: Seascape;
  readonly minimap: Minimap;
}

function paintSprites(density: number): Sprites {
  const fine = Math.max(density, Math.min(density * TURNING_DETAIL, MAX_TURNING_DENSITY));
  const alarm = paint({ left: 0, top: 0, right: 1, bottom: 1 }, 32, (pen) => {
    const reds = [0.75, 0.25, 0].map((alpha) => faded(PALETTE.foe, alpha));
    fill(pen, slab(0, 0, 1, 1), shades(pen.createLinearGradient(0, 0, 1, 0), ...reds));
  });
  return {
    fleet: paintFleet(fine),
    marks: paintMarks(fine),
    effects: paintEffects(density),
    water: paintWater(density),
    alarm,
  };
}

/** Keeps the art painted for the present islands and the exact size at which they are shown. */
export class Studio {
  #painted: { readonly art: Art; readonly sizeKey: string; readonly islandsKey: string } | null = null;
  #asked: { readonly framing: Framing; readonly islands: readonly Island[] } | null = null;
  #settledMs = 0;
  #current = false;

  artFor(framing: Framing, islands: readonly Island[], elapsedMs: number): Art {
    if (this.#asked?.framing !== framing || this.#asked.islands !== islands) {
      this.#asked = { framing, islands };
      this.#settledMs = 0;
      this.#current = false;
    }
    if (this.#painted && this.#current) return this.#painted.art;

    // A snapshot brings the same islands as new objects, and a phone's keyboard a new viewport at the same scale.
    const { cellPx, reach, viewport } = framing;
    const sizeKey = JSON.stringify([cellPx, reach, viewport.resolution]);
    const islandsKey = JSON.stringify(islands);
    this.#settledMs += elapsedMs;
    if (this.#painted?.islandsKey === islandsKey) {
      this.#current = this.#painted.sizeKey === sizeKey;
      if (this.#current || this.#settledMs < SETTLE_MS) return this.#painted.art;
    }

    this.destroy();
    const density = cellPx * viewport.resolution;
    const art = {
      ...paintSprites(density),
      seascape: new Seascape(islands, reach, density),
      minimap: new Minimap(islands, viewport.resolution),
    };
    this.#painted = { art, sizeKey, islandsKey };
    this.#current = true;
    return art;
  }

  destroy(): void {
    if (this.#painted === null) return;
    const { seascape, minimap, ...sprites } = this.#painted.art;
    seascape.destroy();
    minimap.destroy();
    discard(sprites);
    this.#painted = null;
  }
}
