import axe from 'axe-core';
import { expect } from 'vitest';
import type { Player } from './player.ts';

/** Fails on anything that axe-core finds on the screen as it stands, however minor. */
export async function expectAccessible({ page }: Player, screen: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Preloading would fetch the style sheets again, only to look for a locked orientation.
    const results = await (window as unknown as { axe: typeof axe }).axe.run({
      preload: false,
      resultTypes: ['violations'],
    });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })),
    );
  });
  expect(violations, screen).toEqual([]);
}
