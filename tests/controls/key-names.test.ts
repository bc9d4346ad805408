import { expect, test } from 'vitest';
import { namesOf } from '../../src/controls/common/key-names';

const COMMANDS = [...'WBFJ0[],.?+-=', 'Shift+F', 'PageDown'];

test.each([
  ['US', { key: 'f', code: 'KeyF' }, 'F'],
  ['US', { key: 'F', code: 'KeyF', shiftKey: true }, 'Shift+F'],
  ['US', { key: ')', code: 'Digit0', shiftKey: true }, undefined],
  ['any', { key: 'PageDown', code: 'PageDown' }, 'PageDown'],
  ['Dvorak', { key: ',', code: 'KeyW' }, ','],
  ['Dvorak', { key: 'u', code: 'KeyF' }, undefined],
  ['French', { key: '?', code: 'KeyM', shiftKey: true }, '?'],
  ['German', { key: '+', code: 'BracketRight' }, '+'],
  ['Russian', { key: 'ъ', code: 'BracketRight' }, ']'],
  ['Hebrew', { key: "'", code: 'KeyW' }, 'W'],
  ['Hebrew', { key: ']', code: 'BracketLeft' }, '['],
  ['Arabic', { key: 'لا', code: 'KeyB' }, 'B'],
  ['Arabic', { key: '[', code: 'KeyF', shiftKey: true }, 'Shift+F'],
  ['Arabic', { key: '؟', code: 'Slash', shiftKey: true }, '?'],
  ['Thai', { key: 'ข', code: 'Minus' }, '-'],
  ['Thai', { key: 'จ', code: 'Digit0' }, '0'],
  ['Thai', { key: '่', code: 'KeyJ' }, 'J'],
])('on a %s keyboard %j is the key %s', (_, stroke, command) => {
  expect(namesOf(stroke).find((name) => COMMANDS.includes(name))).toBe(command);
});
