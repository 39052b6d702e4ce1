import type { Player } from './player.ts';

/** From the lobby to a new Sea Battle, with these choices by their labels. */
export async function openSeaBattle(player: Player, choices: Record<string, string>): Promise<void> {
  await player.press('Set up Sea Battle');
  for (const [label, choice] of Object.entries(choices)) await player.find('combobox', label).selectOption(choice);
  await player.press('Open the table');
  await player.atSea();
}
