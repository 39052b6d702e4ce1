/** How every benchmark measures and reports. A missed target is printed, and fails nothing: timing is not a test. */

export function quantile(samples: readonly number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  const [low = NaN, high = NaN] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return low + (high - low) * (at % 1);
}

export const median = (samples: readonly number[]) => quantile(samples, 0.5);

/** Takes one sample of each contender in every round, and lets them go first by turns, so that drift hits all alike. */
export async function alternate<Name extends string, Sample>(
  rounds: number,
  contenders: Record<Name, (round: number) => Sample | Promise<Sample>>,
) {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) samples[name].push(await contenders[name](round));
  }
  return samples;
}

export interface Finding {
  readonly measure: string;
  readonly unit: string;
  readonly ours: readonly number[];
  readonly beside?: { readonly name: string; readonly samples: readonly number[] };
  /** Judged on the medians. `theirs` is NaN with nothing beside. */
  readonly target?: { readonly words: string; isMet(ours: number, theirs: number): boolean };
}

const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function spread(samples: readonly number[], unit: string) {
  const range = `${figure(Math.min(...samples))} to ${figure(Math.max(...samples))}, n=${samples.length}`;
  return `${figure(median(samples))} ${unit}${samples.length > 1 ? ` (${range})` : ''}`;
}

export function report({ measure, unit, ours, beside, target }: Finding) {
  const [mine, theirs] = [median(ours), median(beside?.samples ?? [])];
  const lines = [measure, `  Flotilla: ${spread(ours, unit)}`];
  if (beside) lines.push(`  ${beside.name}: ${spread(beside.samples, unit)}`, `  Ratio: ${figure(mine / theirs)}`);
  if (target) lines.push(`  Target, ${target.words}: ${target.isMet(mine, theirs) ? 'met' : 'MISSED'}`);
  console.log(`\n${lines.join('\n')}`);
}
