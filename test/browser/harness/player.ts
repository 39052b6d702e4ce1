import type { Locator, Page } from 'playwright-core';

type Role = Parameters<Page['getByRole']>[0];

/** One tab, driven as a person with a screen reader would drive it: by role and accessible name. */
export class Player {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  find(role: Role, name?: string | RegExp): Locator {
    return this.page.getByRole(role, name === undefined ? {} : { name, exact: true });
  }

  press(button: string | RegExp): Promise<void> {
    return this.find('button', button).click();
  }

  /** Waits until such an element holds this text. */
  sees(role: Role, name: string | undefined, text: string | RegExp): Promise<void> {
    return this.find(role, name).filter({ hasText: text }).first().waitFor();
  }

  seesAlert(text: string | RegExp): Promise<void> {
    return this.sees('alert', undefined, text);
  }

  status(name: string): Promise<string> {
    return this.find('status', name).innerText();
  }

  /** From Home to the sea. Gives the invite link. */
  async startBattle(name: string): Promise<string> {
    await this.find('textbox', 'Your name').fill(name);
    await this.press('Start a battle');
    await this.atSea();
    return this.link();
  }

  /** On Invite, without waiting for what comes of it. */
  async askToJoin(name: string): Promise<void> {
    await this.find('textbox', 'Your name').fill(name);
    await this.press('Join');
  }

  /** From Invite to the sea. */
  async join(name: string): Promise<void> {
    await this.askToJoin(name);
    await this.atSea();
  }

  atSea(): Promise<void> {
    return this.find('status', 'Time left').waitFor({ state: 'attached' });
  }

  async say(text: string): Promise<void> {
    const box = this.find('textbox', 'Chat message');
    await box.fill(text);
    await box.press('Enter');
  }

  link(): Promise<string> {
    return this.find('textbox', 'Invite link').inputValue();
  }

  /** The text of each item of "Players". */
  players(): Promise<string[]> {
    return this.find('list', 'Players').getByRole('listitem').allTextContents();
  }

  /** The text of each line of "Chat": "Ada: ahoy", "Bo joined". */
  chat(): Promise<string[]> {
    return this.find('log', 'Chat').getByRole('paragraph').allTextContents();
  }

  /** The cells of each row of "Scores", less its heading. */
  scores(): Promise<string[][]> {
    return this.find('table', 'Scores').evaluate((table: HTMLTableElement) =>
      [...table.querySelectorAll('tbody tr')].map((row) => [...row.children].map((cell) => cell.textContent ?? '')),
    );
  }
}
