import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Controls } from './controls.ts';
import type { Thumb } from './pointers.ts';
import './controls.css';

/** The two sticks of a touch screen. They only show what `Pointers` has read. */
export function Sticks({ controls }: { readonly controls: Controls }): VNode | null {
  if (controls.device.value !== 'touch') return null;
  return (
    <div aria-hidden="true">
      <div class="sea-stick-home">
        <Stick thumb={controls.pointers.steering.value} label="Steer" />
      </div>
      <div class="sea-stick-home" data-fire-pad>
        <Stick thumb={controls.pointers.aiming.value} label="Fire" />
      </div>
    </div>
  );
}

function Stick({ thumb, label }: { readonly thumb: Thumb | null; readonly label: string }): VNode {
  const ring = useRef<HTMLDivElement>(null);
  const home = ring.current?.parentElement?.getBoundingClientRect();
  const shift = (x: number, y: number): { translate: string } => ({ translate: `${x}px ${y}px` });
  const held = thumb && home;
  return (
    <div
      ref={ring}
      class="sea-stick"
      data-held={thumb !== null}
      style={held ? shift(thumb.centre.x - home.x - home.width / 2, thumb.centre.y - home.y - home.height / 2) : {}}
    >
      <span style={held ? shift(thumb.at.x - thumb.centre.x, thumb.at.y - thumb.centre.y) : {}}>{label}</span>
    </div>
  );
}
