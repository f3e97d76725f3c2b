import { expect, test } from 'vitest'
import { isBase64 } from '../../src/formats/base64.ts'

test.each([
  ['', true],
  ['YQ==', true],
  ['YW\r\nJj\n', true],
  ['YQ', false],
  ['YW Jj', false],
  ['YQ==YQ==', false],
  ['-_-_', false],
])('that Go decodes %j is %s', (text, isDecoded) => {
  expect(isBase64(text)).toBe(isDecoded)
})
