import type { BotLevel } from '../../../game.ts';
import { Random } from '../../../random.ts';
import { required } from '../../../required.ts';
import { type Circumstances, pungFaan, scoreOf } from '../faan.ts';
import { circumstancesOf, type Decision, PASS } from '../hand.ts';
import { tilesFor } from '../legal.ts';
import { at } from '../seats.ts';
import { waitsOf } from '../shapes.ts';
import { callsOf, type Sight, unseenBy } from '../sight.ts';
import { isHonour, type Meld, span, suitOf, type Tile, without } from '../tiles.ts';
import { distanceOf } from './distance.ts';
import { ANY_HAND, outlookOf } from './plans.ts';

/** How often an easy bot throws one of its next best tiles instead of the best. */
const EASY_SLIP_PERCENT = 45;
const EASY_SLIP_DEPTH = 5;
/** A hard bot counts the useful tiles left for this many of its best discards. */
const HARD_CANDIDATES = 5;
/** A claim gives up a draw, so it must improve the hand by this factor. A kong brings a draw, and may cost a little. */
const CLAIM_GAIN = 1.3;
const KONG_GAIN = 0.8;
/** What a waiting hand promises for each tile left that it may win on; on a discard it is that many times likelier. */
const PROMISE_PER_WAIT = 0.04;
const DISCARD_WAIT_FACTOR = 3;

/** A hand that the bot might come to hold. */
interface Holding {
  readonly tiles: readonly Tile[];
  readonly melds: readonly Meld[];
}

function around({ hand, settings, seat }: Sight, melds: readonly Meld[]): Circumstances {
  return { ...circumstancesOf(hand, settings, seat, 'discard'), melds, wallEmpty: false };
}

function promiseOf(sight: Sight, unseen: readonly number[], { tiles, melds }: Holding): number {
  const { minFaan, limit } = sight.settings;
  const circumstances = around(sight, melds);
  const { promise } = outlookOf(tiles, circumstances, minFaan);
  if (distanceOf(tiles, ANY_HAND.suits, 'any') > 1) return promise;
  const chances = waitsOf(tiles, melds).map((tile) => {
    const short = minFaan - (scoreOf([...tiles, tile], circumstances, limit)?.faan ?? 0);
    return (unseen[tile] ?? 0) * (short <= 0 ? DISCARD_WAIT_FACTOR : Number(short === 1));
  });
  return chances.reduce((sum, chance) => sum + PROMISE_PER_WAIT * chance, promise);
}

/** Breaks ties: how many unseen tiles would go with this one. */
function company(sight: Sight, unseen: readonly number[], tile: Tile): number {
  const own = unseen[tile] ?? 0;
  if (isHonour(tile)) return own * (1 + 2 * pungFaan(tile, around(sight, [])).length);
  const near = span(tile - 2, tile + 3).filter((other) => suitOf(other) === suitOf(tile));
  return near.reduce((sum, other) => sum + (unseen[other] ?? 0), 0) / 2;
}

interface Discard {
  readonly tile: Tile;
  readonly rest: readonly Tile[];
  readonly promise: number;
}

/** Best first. */
function discardsFrom(sight: Sight, unseen: readonly number[], { tiles, melds }: Holding): Discard[] {
  return [...new Set(tiles)]
    .map((tile) => {
      const rest = tiles.toSpliced(tiles.indexOf(tile), 1);
      const promise = promiseOf(sight, unseen, { tiles: rest, melds }) * (1 - company(sight, unseen, tile) / 500);
      return { tile, rest, promise };
    })
    .sort((one, other) => other.promise - one.promise);
}

/** Weighs a discard by how many unseen tiles would bring its best plan nearer. */
function counted(sight: Sight, unseen: readonly number[], melds: readonly Meld[], discard: Discard): Discard {
  const { suits, sets } = outlookOf(discard.rest, around(sight, melds), sight.settings.minFaan).aim?.plan ?? ANY_HAND;
  const distance = distanceOf(discard.rest, suits, sets);
  const useful = unseen.reduce(
    (sum, left, tile) => sum + (left > 0 && distanceOf([...discard.rest, tile], suits, sets) < distance ? left : 0),
    1,
  );
  return { ...discard, promise: discard.promise * Math.sqrt(useful) };
}

const meldsOf = ({ hand, seat }: Sight): readonly Meld[] => at(hand.places, seat).melds;

/** What the hand promises once the call is made, and any discard that it obliges. */
function promiseAfter(sight: Sight, unseen: readonly number[], call: Decision): number {
  if (call.type !== 'chow' && call.type !== 'pung' && call.type !== 'kong') return 0;
  const used = tilesFor(sight.hand, sight.seat, call);
  const tiles = required(without(sight.tiles, used), 'the tiles of a legal call');
  const meld: Meld = { kind: used.length === 4 ? 'concealed-kong' : call.type, tile: call.tile };
  // A tile added to a pung makes no new set.
  const holding = { tiles, melds: used.length === 1 ? meldsOf(sight) : [...meldsOf(sight), meld] };
  if (call.type === 'kong') return promiseOf(sight, unseen, holding) / KONG_GAIN;
  return (discardsFrom(sight, unseen, holding)[0]?.promise ?? 0) / CLAIM_GAIN;
}

function bestCall(
  sight: Sight,
  calls: readonly Decision[],
  unseen: readonly number[],
  toBeat: number,
): Decision | null {
  if (calls[0]?.type === 'win') return calls[0];
  let best = { call: null as Decision | null, promise: toBeat };
  for (const call of calls) {
    const promise = promiseAfter(sight, unseen, call);
    if (promise > best.promise) best = { call, promise };
  }
  return best.call;
}

/** The answer to another's tile. It is the same at every level, so the keeper can pass for its bots unasked. */
export function claimFor(sight: Sight): Decision {
  const calls = callsOf(sight);
  if (calls.length === 0) return PASS;
  const unseen = unseenBy(sight);
  const now = promiseOf(sight, unseen, { tiles: sight.tiles, melds: meldsOf(sight) });
  return bestCall(sight, calls, unseen, now) ?? PASS;
}

export function turnFor(sight: Sight, level: BotLevel, seed: number): Decision {
  const unseen = unseenBy(sight);
  const melds = meldsOf(sight);
  let discards = discardsFrom(sight, unseen, { tiles: sight.tiles, melds });
  const call = bestCall(sight, callsOf(sight), unseen, discards[0]?.promise ?? 0);
  if (call) return call;

  const random = new Random(seed);
  if (level === 'easy' && random.chance(EASY_SLIP_PERCENT))
    discards = [random.pick(discards.slice(0, EASY_SLIP_DEPTH))];
  if (level === 'hard') {
    discards = discards
      .slice(0, HARD_CANDIDATES)
      .map((discard) => counted(sight, unseen, melds, discard))
      .sort((one, other) => other.promise - one.promise);
  }
  return { type: 'discard', tile: required(discards[0], 'a tile to discard').tile };
}
