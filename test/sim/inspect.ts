/** Reading a simulated tab as its player would read the page. */
import type { Between, RenderState } from '../../core/net/index.ts';
import { isPresent, tableById } from '../../core/room/state.ts';
import type { Tab } from './tab.ts';

export const saidIn = (tab: Tab) => tab.room.chat.flatMap((line) => (line.type === 'said' ? [line.text] : []));

export const presentIn = (tab: Tab) => tab.room.members.filter(isPresent).map(({ name }) => name);

export const namesOf = (...tabs: Tab[]) => tabs.map(({ name }) => name);

export const stateAt = <State>(tab: Tab, table = 0) => tableById(tab.room, table)?.state as State;

export const renderState = <State>(tab: Tab, table = 0) => tab.node.renderState(table, tab.nowMs) as RenderState<State>;

/** The moment that the picture shows, in steps. */
export const drawnStep = ({ from, to, blend }: Between<{ readonly step: number }>) =>
  from.step + (to.step - from.step) * blend;

export const problemOf = ({ node: { status } }: Tab) =>
  'problem' in status.connection ? status.connection.problem : null;
