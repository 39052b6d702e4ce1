import type { VNode } from 'preact';
import { FAAN, isLimitHand, type Pattern } from '../../../core/games/mahjong/faan.ts';
import { PATTERN_WORDS } from './patterns.ts';
import './ledger.css';

/** Rows for a table of class `mj-ledger`: each pattern's name, meaning and worth. */
export function PatternRows({ patterns }: { readonly patterns: readonly Pattern[] }): VNode {
  return (
    <tbody>
      {patterns.map((pattern) => (
        <tr key={pattern}>
          <th scope="row">
            {PATTERN_WORDS[pattern].name} <small>{PATTERN_WORDS[pattern].meaning}</small>
          </th>
          <td>{isLimitHand(pattern) ? 'limit' : FAAN[pattern]}</td>
        </tr>
      ))}
    </tbody>
  );
}
