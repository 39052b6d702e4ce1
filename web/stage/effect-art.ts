import type { Texture } from 'pixi.js';
import { Random } from '../../core/random.ts';
import { around, disc, fill, glow, outlined, type Pen, paint, shades, star, stroke, TURN } from './paint.ts';
import { faded, PALETTE } from './palette.ts';

/** A billowing ball: lobes round a core, each lit from the middle. */
function billow(pen: Pen, light: string, body: string, shade: string): void {
  const lobes = [0.44, 0.36, 0.47, 0.34, 0.42, 0.38, 0.45];
  const balls = lobes.map((radius, index) => {
    const angle = (index / lobes.length) * TURN;
    return { x: 0.52 * Math.cos(angle), y: 0.52 * Math.sin(angle), radius };
  });
  for (const { x, y, radius } of balls) glow(pen, x, y, radius, shade, shade, shade, shade, faded(shade, 0));
  for (const { x, y, radius } of balls) glow(pen, 0.8 * x, 0.8 * y, radius, body, body, body, faded(body, 0));
  glow(pen, -0.06, -0.06, 0.62, light, light, faded(light, 0));
}

/** Flecks of foam strewn in a band round the origin. */
function froth(pen: Pen, count: number, inner: number, outer: number, size: number): void {
  const random = new Random(count);
  const share = (): number => random.below(1000) / 1000;
  for (let fleck = 0; fleck < count; fleck++) {
    const angle = share() * TURN;
    const reach = inner + share() * (outer - inner);
    const spot = disc(reach * Math.cos(angle), reach * Math.sin(angle), size * (0.35 + 0.65 * share()));
    fill(pen, spot, faded(PALETTE.foam, 0.45 + 0.5 * share()));
  }
}

/** Each look has a radius of 1, so a particle's size is its radius. `detail` is about the largest that it is drawn. */
const LOOKS = {
  flash: { detail: 1, draw: (pen) => glow(pen, 0, 0, 1, '#ffffff', '#ffe98ad0', '#ff9a2e58', '#ff7a1a00') },
  burst: {
    detail: 2,
    draw: (pen) =>
      fill(pen, star(9, 1, 0.42), shades(pen.createRadialGradient(0, 0, 0.2, 0, 0, 1), '#fff', '#ffe066', '#ff9d2e')),
  },
  fireball: { detail: 1.2, draw: (pen) => billow(pen, '#ffe45e', '#ff9420', '#e03e14') },
  flame: { detail: 0.8, draw: (pen) => billow(pen, '#fffdf0', '#ffe45e', '#ffa028') },
  soot: { detail: 1, draw: (pen) => billow(pen, '#596069', '#3a4048', '#262b33') },
  steam: { detail: 0.8, draw: (pen) => billow(pen, '#f4f6f8', '#d3dae0', '#aab6c0') },
  spray: { detail: 1, draw: (pen) => billow(pen, '#ffffff', '#f0fdff', '#a5e3f2') },
  dust: { detail: 1, draw: (pen) => billow(pen, '#f6e6b4', '#d9bd7c', '#a98a52') },
  stain: { detail: 1, draw: (pen) => glow(pen, 0, 0, 1, '#0a141c', '#0a141cc0', '#0a141c00') },
  drop: { detail: 0.25, draw: (pen) => fill(pen, disc(0, 0, 0.9), '#ffffff') },
  spark: {
    detail: 0.5,
    draw: (pen) =>
      fill(
        pen,
        new Path2D('M1 0L.5 .16L-1 0L.5 -.16Z'),
        shades(pen.createLinearGradient(-1, 0, 1, 0), '#ff7a1a', '#ffe066', '#fff'),
      ),
  },
  debris: {
    detail: 0.3,
    draw: (pen) => outlined(pen, new Path2D('M-.7 -.3L.2 -.6L.75 .1L-.2 .55Z'), '#77858f', '#1a222b', 0.2),
  },
  muzzle: {
    detail: 1.5,
    draw: (pen) => {
      const tongue = new Path2D('M0 0L.3 -.36L.33 -.16Q.62 -.2 1 0Q.62 .2 .33 .16L.3 .36Z');
      fill(pen, tongue, shades(pen.createLinearGradient(0, 0, 1, 0), '#ffffff', '#fff3a6', '#ffc93c', '#ff8a1e'));
    },
  },
  ripple: {
    detail: 2,
    draw: (pen) => {
      const clear = faded(PALETTE.foam, 0);
      glow(pen, 0, 0, 0.96, clear, clear, clear, faded(PALETTE.foam, 0.08), faded(PALETTE.foam, 0.35));
      stroke(pen, disc(0, 0, 0.96), PALETTE.foam, 0.045);
    },
  },
  foam: {
    detail: 1.6,
    draw: (pen) => {
      glow(pen, 0, 0, 1, '#bff4fab0', '#8fe3ee80', '#6fd6e400');
      froth(pen, 110, 0.35, 0.88, 0.085);
    },
  },
  /** A slice of a wake, sailing to the right: churned water between two crests. */
  wake: {
    detail: 1.2,
    draw: (pen) => {
      const streak = (y: number, length: number, width: number, colour: string): void => {
        pen.setTransform(pen.getTransform().translate(0, y).scale(length, width));
        glow(pen, 0, 0, 1, colour, faded(colour, 0.55), faded(colour, 0));
        pen.setTransform(
          pen
            .getTransform()
            .scale(1 / length, 1 / width)
            .translate(0, -y),
        );
      };
      pen.globalAlpha = 0.4;
      streak(0, 1, 0.8, '#8fe3ee');
      pen.globalAlpha = 0.75;
      streak(0, 1, 0.26, PALETTE.foam);
      for (const side of [-1, 1]) streak(side * 0.84, 1, 0.11, PALETTE.foam);
      froth(pen, 12, 0.1, 0.7, 0.08);
    },
  },
} satisfies Record<string, { readonly detail: number; readonly draw: (pen: Pen) => void }>;

export type Look = keyof typeof LOOKS;
export type EffectArt = Readonly<Record<Look, Texture>>;

/** `density` is the scene's canvas pixels a unit. */
export function paintEffects(density: number): EffectArt {
  const textures = Object.entries(LOOKS).map(([look, { detail, draw }]) => [
    look,
    paint(around(1), density * detail, draw),
  ]);
  return Object.fromEntries(textures);
}
