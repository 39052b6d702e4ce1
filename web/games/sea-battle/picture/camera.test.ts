import { expect, test } from 'vitest';
import { SEA_CELLS } from '../../../../core/games/sea-battle/units.ts';
import { Camera, framingFor } from './camera.ts';

const CORNERS = [0, SEA_CELLS].flatMap((x) => [0, SEA_CELLS].map((y) => ({ x, y })));

function cameraOn(spot: { x: number; y: number }, width: number, height: number, resolution = 1) {
  const camera = new Camera();
  camera.framing = framingFor({ width, height, resolution });
  camera.follow(spot, Number.POSITIVE_INFINITY);
  return camera;
}

test.each([
  [1000, 720],
  [1086, 620],
  [800, 1200],
])('a %i by %i window shows the whole sea, wherever the ship is', (width, height) => {
  for (const corner of CORNERS) {
    const { left, top, right, bottom } = cameraOn(corner, width, height).view;
    expect(Math.max(left, top)).toBeLessThan(0);
    expect(Math.min(right, bottom)).toBeGreaterThan(SEA_CELLS);
  }
});

test.each([
  [390, 796],
  [796, 390],
])('a %i by %i phone follows the ship, and keeps it clear of the edges', (width, height) => {
  const middle = { x: 17, y: 22 };
  const onScreen = cameraOn(middle, width, height).toScreen(middle);
  expect(Math.hypot(onScreen.x - width / 2, onScreen.y - height / 2)).toBeLessThan(1);
  for (const corner of CORNERS) {
    const { x, y } = cameraOn(corner, width, height).toScreen(corner);
    expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(100);
  }
});

test('the spot under a pointer is the one that is drawn there', () => {
  const camera = cameraOn({ x: 7.3, y: 31.9 }, 390, 796, 2.625);
  const spot = camera.toSea(camera.toScreen({ x: 3.25, y: 35.5 }));
  expect(spot).toEqual({ x: expect.closeTo(3.25), y: expect.closeTo(35.5) });
});
