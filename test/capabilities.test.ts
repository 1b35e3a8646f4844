import { expect, onTestFinished, test, vi } from 'vitest';
import { fitToCharset } from '../source/terminal/render/charset.ts';
import { capabilitiesOf, ownCapabilitiesOf } from '../source/terminal/terminal.ts';

const environment = (text) => Object.fromEntries(text.split(' ').map((pair) => pair.split('=')));

test.each([
  ['TERM=xterm', 'basic'],
  ['TERM=xterm-256color CI=true', 'indexed'],
  ['TERM=xterm-256color NO_COLOR=', 'indexed'],
  ['TERM=xterm-256color NO_COLOR=1', 'none'],
  ['TERM=xterm-256color FORCE_COLOR=0', 'none'],
  ['TERM=xterm-256color FORCE_COLOR=1', 'basic'],
  ['TERM=vt100 FORCE_COLOR=2 NO_COLOR=1', 'indexed'],
  ['TERM=xterm-direct', 'true'],
  ['TERM=foot', 'true'],
  ['TERM=wezterm', 'true'],
  ['TERM=linux COLORTERM=truecolor', 'basic'],
  ['TERM=screen COLORTERM=truecolor', 'indexed'],
  ['TERM=xterm-256color STY=1 COLORTERM=truecolor', 'indexed'],
  ['TERM=screen TMUX=1 COLORTERM=truecolor', 'true'],
  ['TERM=tmux-256color', 'indexed'],
  ['TERM=xterm TERM_PROGRAM=iTerm.app TERM_PROGRAM_VERSION=3.5.1', 'true'],
  ['TERM=xterm TERM_PROGRAM=Apple_Terminal', 'indexed'],
])('with %s the colours are %s, even on a Windows server', (env, colours) => {
  expect(capabilitiesOf(environment(env)).colours).toBe(colours);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  expect(capabilitiesOf(environment(env)).colours).toBe(colours);
});

test.each([
  ['win32', '1.46.0', { colours: 'true', mouse: false }],
  ['win32', '1.51.0', { colours: 'true', mouse: true }],
  ['linux', '1.46.0', { colours: 'basic', mouse: true }],
])("on %s with libuv %s, the process's own terminal has %o", (platform, uv, wanted) => {
  expect(ownCapabilitiesOf({ env: {}, platform, versions: { uv } })).toMatchObject(wanted);
});

test.each([
  ['TERM=xterm', 'unicode'],
  ['LANG=C LC_CTYPE=UTF-8 LC_ALL=', 'unicode'],
  ['LANG=en_GB.UTF-8 LC_ALL=POSIX', 'ascii'],
  ['LANG=de_DE.iso88591', 'latin1'],
  ['LANG=lt_LT.ISO-8859-13', 'ascii'],
  ['TERM=vt220 LANG=C.utf8', 'ascii'],
  ['TERM=linux', 'console'],
  ...['en_IN', 'hi_IN', 'sr_RS@latin', 'ca_ES@valencia', 'eo'].map((name) => [`LANG=${name}`, 'unicode']),
  ...['C', 'en_US', 'he_IL', 'ja_JP', 'en_IN.ISO-8859-2'].map((name) => [`LANG=${name}`, 'ascii']),
  ['LANG=de_DE@euro', 'latin1'],
])('with %s the glyphs are %s', (env, charset) => {
  expect(capabilitiesOf(environment(env)).charset).toBe(charset);
});

test.each([
  ['ascii', '\x1b[1m+- e e o ?? ??'],
  ['latin1', '\x1b[1m+- é é o ?? ??'],
  ['console', '\x1b[1m┌─ é é o ?? ??'],
])('in %s, every glyph keeps its cells', (charset, fitted) => {
  expect(fitToCharset('\x1b[1m╭─ é e\u0301 ő 宝 👩‍🚀', charset)).toBe(fitted);
});
