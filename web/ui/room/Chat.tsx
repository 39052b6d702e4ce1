import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChatLine, Notice, TableId } from '../../../core/room/state.ts';
import { cleanChat } from '../../../core/room/text.ts';
import { FieldProblem } from '../Alert.tsx';
import { Icon } from '../Icon.tsx';
import type { VisitProps } from './visit.ts';

/** A reader who is this close to the last line is following the chat, and not looking back. */
const FOLLOWING_PX = 40;
const EMPTY_LINE_PROBLEM_MS = 4000;
/** Where Enter has a meaning of its own. */
const TAKES_ENTER = 'a, button, input, select, textarea, summary, dialog, [role="button"]';

const NOTICE_WORDS: Record<Notice, string> = {
  locked: 'locked the room',
  unlocked: 'unlocked the room',
  'chat-off': 'turned chat off',
  'chat-on': 'turned chat on',
  'ended-table': 'ended a table',
  joined: 'joined',
  left: 'left',
  'timed-out': 'left: the connection was lost',
  dropped: 'was dropped for breaking the rules',
  removed: 'was removed by the owner',
  hosts: 'is the host now',
};

function Line({ line, mine }: { readonly line: ChatLine; readonly mine: boolean }): VNode {
  if (line.kind === 'notice')
    return (
      <p class="notice">
        <bdi>{line.name}</bdi> {NOTICE_WORDS[line.notice]}
      </p>
    );
  return (
    <p data-mine={mine}>
      {line.table !== null && <span class="audience">Table </span>}
      <bdi class="speaker">{line.name}</bdi>: <bdi>{line.text}</bdi>
    </p>
  );
}

function Log({ visit }: VisitProps): VNode {
  const lines = visit.chat.value;
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = (): void => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  };
  useLayoutEffect(follow, [lines]);
  useEffect(() => {
    // The log shrinks when a phone's keyboard rises, or the list of players grows.
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={log}
      class="chat-log"
      role="log"
      aria-label="Chat"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
      }}
    >
      {lines.map((line) => (
        <Line key={line.id} line={line} mine={line.by === visit.me.value.id} />
      ))}
    </div>
  );
}

/** `to` is null for the whole room. */
function Composer({ visit, to }: VisitProps & { readonly to: TableId | null }): VNode {
  const { session } = visit;
  const { chatOff } = visit.room.value;
  const draft = useSignal('');
  const problem = useSignal<string | null>(null);
  const box = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const focusOnEnter = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.repeat || event.defaultPrevented) return;
      if (event.target instanceof Element && event.target.closest(TAKES_ENTER)) return;
      event.preventDefault();
      box.current?.focus();
    };
    addEventListener('keydown', focusOnEnter);
    return () => removeEventListener('keydown', focusOnEnter);
  }, []);
  useSignalEffect(() => {
    const refusal = session.refusal.value;
    if (refusal?.move.type !== 'say') return;
    problem.value = refusal.reason;
    draft.value = `${refusal.move.text} ${draft.peek()}`.trimEnd();
  });
  useSignalEffect(() => {
    // With nothing in the box to mend, the reason need not stay.
    if (problem.value === null || draft.value !== '') return;
    const timer = setTimeout(() => {
      problem.value = null;
    }, EMPTY_LINE_PROBLEM_MS);
    return () => clearTimeout(timer);
  });

  // Sent by the form and not by a key, since browsers do not submit on the Enter that ends an IME's composition.
  const send = (event: Event): void => {
    event.preventDefault();
    const line = cleanChat(draft.value);
    problem.value = 'problem' in line ? line.problem : null;
    if ('text' in line) {
      draft.value = '';
      session.move({ type: 'say', text: line.text, table: to });
    }
    if (draft.value === '') box.current?.blur();
  };
  const invitation = matchMedia('(pointer: fine)').matches ? 'Press Enter to chat' : 'Say something';
  return (
    <form class="composer" onSubmit={send}>
      <FieldProblem id="chat-problem" problem={problem.value} />
      <div class="with-button">
        <input
          ref={box}
          type="text"
          dir="auto"
          aria-label="Chat message"
          aria-invalid={problem.value !== null}
          aria-describedby={problem.value === null ? undefined : 'chat-problem'}
          placeholder={chatOff ? 'The owner has turned chat off' : to === null ? invitation : 'To your table only'}
          disabled={chatOff}
          autocomplete="off"
          enterkeyhint="send"
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
            problem.value = null;
          }}
        />
        <button type="submit" class="square" aria-label="Send" disabled={chatOff}>
          <Icon name="next" />
        </button>
      </div>
    </form>
  );
}

export function Chat({ visit }: VisitProps): VNode {
  const at = visit.me.value.table;
  const [chosen, choose] = useState<TableId | null>(null);
  const to = chosen === at ? chosen : null;
  return (
    <>
      <div class="panel-title">
        <h2>Chat</h2>
        {at !== null && (
          <div class="audiences">
            <button type="button" aria-pressed={to === null} onClick={() => choose(null)}>
              To the room
            </button>
            <button type="button" aria-pressed={to !== null} onClick={() => choose(at)}>
              To my table
            </button>
          </div>
        )}
      </div>
      <Log visit={visit} />
      <Composer visit={visit} to={to} />
    </>
  );
}
