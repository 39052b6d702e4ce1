import type { Projection } from '../picture/hooks.ts';

/** Measuring the panels can force a layout, so it is not done for every frame. */
const UPDATE_EVERY_MS = 120;
/** About half a ship's length on the screen. */
const MARGIN_PX = 24;
/** A following camera keeps the ship near the middle, which counts as the upper half. */
const LOWER_HALF_FROM = 0.55;
/** On an upright phone, the thumbs' buttons and the hints above them reach this high. */
const BOTTOM_PX = 240;

/** Tells the style sheet where the player's ship and the minimap are, so that no panel hides them. */
export class PanelPlacer {
  #sinceUpdateMs = Infinity;

  update(hud: HTMLElement, projection: Projection, elapsedMs: number): void {
    this.#sinceUpdateMs += elapsedMs;
    if (this.#sinceUpdateMs < UPDATE_EVERY_MS) return;
    this.#sinceUpdateMs = 0;

    const origin = hud.getBoundingClientRect();
    const ship = projection.ship && projection.toScreen(projection.ship);
    const panels = Array.from(hud.querySelectorAll('.sea-panel'), (panel) => {
      const { left, top, width, height } = panel.getBoundingClientRect();
      const coversShip =
        ship !== null &&
        Math.abs(origin.left + ship.x - left - width / 2) < width / 2 + MARGIN_PX &&
        Math.abs(origin.top + ship.y - top - height / 2) < height / 2 + MARGIN_PX;
      return { panel, coversShip };
    });
    for (const { panel, coversShip } of panels) panel.toggleAttribute('data-see-through', coversShip);
    hud.toggleAttribute('data-minimap', projection.showsMinimap);
    hud.toggleAttribute('data-ship-high', ship !== null && ship.y < LOWER_HALF_FROM * origin.height);
    hud.toggleAttribute('data-ship-at-bottom', ship !== null && ship.y > origin.height - BOTTOM_PX);
  }
}
