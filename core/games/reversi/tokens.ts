/** Splits a transcript into its parts. What they may mean, and in which order, is for transcript.ts. */

/** The first that fits wins. Each is tried at one place only, and in either case. */
const PATTERNS = {
  tag: /\[[ \t]*\w+[ \t]*"[^\n]{0,500}?"[ \t]*\]/,
  comment: /\{[^{}]*\}|\([^()]*\)|(?:#|\/\/).*/,
  // A digit after a square can only begin a move number, as in "1.f52.d6". Otherwise "f10" would pass for f1.
  square: /[a-h][1-8](?=\d+[.):]|\D|$)/,
  pass: /pass|pa|ps|@@|--/,
  score: /(?:\d+|1\/2)[ \t]*[-–—−:][ \t]*(?:1\/2|\d+)(?![\d.)])|\*/,
  // A move number, or Black's score alone at the end.
  number: /\d+[.):]*/,
  gap: /[\s\p{Cf},;.|/"!?–—→>]+|-/u,
  stray: /[\p{L}\p{N}]+|./u,
};

const SCANNERS = Object.entries(PATTERNS).map(([kind, { source }]) => ({
  kind: kind as keyof typeof PATTERNS,
  scanner: new RegExp(source, 'iuy'),
}));

export interface Token {
  readonly kind: Exclude<keyof typeof PATTERNS, 'comment' | 'number' | 'gap'>;
  readonly text: string;
  /** Where it begins in the whole text. */
  readonly offset: number;
}

export function* tokensOf(whole: string): Generator<Token> {
  for (let offset = 0; offset < whole.length; ) {
    for (const { kind, scanner } of SCANNERS) {
      scanner.lastIndex = offset;
      const text = scanner.exec(whole)?.[0];
      if (text === undefined) continue;
      if (kind !== 'comment' && kind !== 'number' && kind !== 'gap') yield { kind, text, offset };
      offset += text.length;
      break;
    }
  }
}

/** "line 3, column 12" */
export function placeOf(whole: string, { offset }: Token): string {
  const lines = whole.slice(0, offset).split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
