import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { type Grade, gradeMarks } from '../components/Grade.tsx';
import { words } from '../words/index.ts';
import { carriageName, clamp, columnOf, describe, rowOf, SIDE } from './carriages.ts';

/** A finger that moves further than this is looking around, not tapping. */
const TAP_SLOP_PX = 8;
const TICKS = ['00', '25', '50', '75', '99'];

const arrows: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -10],
  PageDown: [0, 10],
  Home: [-10, 0],
  End: [10, 0],
};

interface Props {
  /** By carriage, with holes for those still to come. */
  grades: Grade[];
  cursor: number;
  onMove(carriage: number): void;
  onOpen(carriage: number): void;
}

/** All the carriages, a pixel each, with the cursor's number above it. */
export function Chart({ grades, cursor, onMove, onOpen }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const touch = useRef({ x: 0, y: 0, slid: false }).current;
  useLayoutEffect(() => paint(canvas.current as HTMLCanvasElement, grades), [grades]);

  const moveTo = (column: number, row: number) => onMove(clamp(row) * SIDE + clamp(column));
  const aim = ({ clientX, clientY }: PointerEvent) => {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const cell = (offset: number) => Math.floor((offset / box.width) * SIDE);
    moveTo(cell(clientX - box.left), cell(clientY - box.top));
  };
  // A finger that starts up or down is scrolling the page, and moves nothing.
  const slide = (event: PointerEvent) => {
    const across = Math.abs(event.clientX - touch.x);
    const down = event.pointerType === 'mouse' ? 0 : Math.abs(event.clientY - touch.y);
    touch.slid ||= !!event.buttons && across > Math.max(TAP_SLOP_PX, down);
    if (event.buttons && touch.slid) aim(event);
  };
  const press = (event: PointerEvent) =>
    Object.assign(touch, { x: event.clientX, y: event.clientY, slid: false });
  const steer = (event: KeyboardEvent) => {
    touch.slid = false;
    const step = arrows[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(columnOf(cursor) + step[0], rowOf(cursor) + step[1]);
  };

  const said = words.map;
  return (
    <div class="chart">
      <Axis class="across" name={said.lastDigits} />
      <Axis class="down" name={said.firstDigits} />
      <Button
        class="pixels"
        aria-label={said.chart}
        style={{ '--column': columnOf(cursor), '--row': rowOf(cursor) }}
        onPointerDown={press}
        onPointerMove={slide}
        onPointerUp={aim}
        onKeyDown={steer}
        onClick={() => touch.slid || onOpen(cursor)}
      >
        <canvas ref={canvas} width={SIDE} height={SIDE} />
        <b aria-hidden="true">{carriageName(cursor)}</b>
      </Button>
      <p class="unseen" aria-live="polite">
        {describe(cursor, grades)}
      </p>
    </div>
  );
}

const Axis = (props: { class: string; name: string }) => (
  <p class={`axis ${props.class}`}>
    <span>{props.name}</span>
    <span class="ticks" aria-hidden="true">
      {TICKS.map((tick) => (
        <i style={{ '--at': Number(tick) }}>{tick}</i>
      ))}
    </span>
  </p>
);

function paint(canvas: HTMLCanvasElement, grades: Grade[]) {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const style = getComputedStyle(canvas);
  context.clearRect(0, 0, SIDE, SIDE);
  for (const grade of Object.keys(gradeMarks)) {
    context.fillStyle = style.getPropertyValue(`--${grade}`);
    grades.forEach((it, carriage) => {
      if (it === grade) context.fillRect(columnOf(carriage), rowOf(carriage), 1, 1);
    });
  }
}
