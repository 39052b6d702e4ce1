/** `npm run sim`: 10,000 schedules, or `--from N --count N`; `--seed N` replays one and tells its story. */
import { parseArgs } from 'node:util';
import { runSchedule } from './schedule.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string' },
    from: { type: 'string', default: '1' },
    count: { type: 'string', default: '10000' },
  },
});
const from = Number(values.seed ?? values.from);
const count = values.seed ? 1 : Number(values.count);
if (!Number.isInteger(from) || !Number.isInteger(count)) {
  console.error('--seed, --from and --count take whole numbers.');
  process.exit(2);
}

let failed = 0;
for (let done = 0; done < count; done++) {
  const failure = runSchedule(from + done);
  if (failure) {
    failed++;
    console.log([...(values.seed ? failure.story : []), failure.message].join('\n'));
  }
  if ((done + 1) % 500 === 0) console.log(`${done + 1} schedules`);
}
console.log(`${count - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
