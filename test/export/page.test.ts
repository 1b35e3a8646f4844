import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../support/cli.ts';
import { DESCENT, dataOfPage, exportedHere, recorded, textOf } from './support.ts';

const scriptOf = (page) => /<script type="module">(.*)<\/script>/s.exec(page)[1];

/** Runs the page's script on fake time, with just as much of a document as it uses. */
async function openPage(page) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const painted = [];
  const elements = {
    picture: {
      replaceChildren: () => painted.splice(0),
      insertAdjacentHTML: (_, added) => painted.push(added),
    },
    symbols: {},
    play: {},
    seek: { setAttribute() {} },
    speed: { value: '1' },
    label: {},
    data: { textContent: dataOfPage(page) },
  };
  const document = { getElementById: (id) => elements[id] };
  const web = { atob, Blob, Response, DecompressionStream, setTimeout, clearTimeout };
  const matchMedia = () => ({ matches: false });
  await runInNewContext(`(async () => {${scriptOf(page)}})()`, { ...web, document, matchMedia });
  return {
    ...elements,
    press: (key) => document.onkeydown({ key, preventDefault() {} }),
    turn: () => Number(/(\d+)\/\d+\s*$/.exec(textOf(painted))[1]),
  };
}

test('the page plays, pauses, steps and seeks', async () => {
  const { play, seek, press, turn } = await openPage(
    await exportedHere(sandbox(), DESCENT, 'a.html', '--to', '12'),
  );
  const state = () => [play.textContent, turn()];
  expect(state()).toEqual(['Pause', 0]);
  while (turn() < 3) vi.advanceTimersToNextTimer();
  play.onclick();
  vi.runAllTimers();
  expect(state()).toEqual(['Play', 3]);
  const atTurnThree = seek.value;

  press('ArrowLeft');
  expect(state()).toEqual(['Play', 2]);
  press('ArrowRight');
  expect(state()).toEqual(['Play', 3]);
  press(' ');
  vi.runAllTimers();
  expect(state()).toEqual(['Replay', 12]);
  seek.value = atTurnThree;
  seek.oninput();
  expect(state()).toEqual(['Play', 3]);
  press('Home');
  expect(state()).toEqual(['Play', 0]);
});

test('the page may fetch nothing, and may run only its own script', async () => {
  const page = await exportedHere(recorded(), 'a.dod', 'a.html');
  const hash = createHash('sha256').update(scriptOf(page)).digest('base64');
  expect(page).toContain(`default-src 'none'`);
  expect(page).toContain(`script-src 'sha256-${hash}'`);
  expect(page.match(/(?:src|href)="[^"]*"|url\(|@import/g)).toEqual(['href="data:,"']);
});
