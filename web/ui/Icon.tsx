import type { VNode } from 'preact';

const PATHS = {
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  close: 'm6 6 12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  done: 'm5 13 4 4L19 7',
  leave: 'M10 4H5v16h5m0-8h10m-4-4 4 4-4 4',
  next: 'M5 12h14m-6-6 6 6-6 6',
  people: 'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0m3-13v6m-3-3h6',
  qr: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm4 4h2v2h-2zm2-4v.1M14 20v.1',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M16 4v6M8 14v6',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
} as const;

export function Icon({ name }: { readonly name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
