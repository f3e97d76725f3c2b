import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isInRange } from '../../src/formats/release.ts'

/** Quoted text that is meant as a range, however it is mistyped. Addresses have more dots, and plain numbers none. */
const RANGE_LIKE = /['"]([345][.,]\d{1,2}(?![\d.]*\.\d+\.)[-+., \d]*)['"]/g

const ranges = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(?:ts|json)$/.test(path) && !path.endsWith('rule-pages.json'))
  .flatMap((path) => Array.from(readFileSync(`src/${path}`, 'utf8').matchAll(RANGE_LIKE), ([, range]) => [path, range]))

function parses(range) {
  try {
    return typeof isInRange({ major: 4, minor: 1 }, range) === 'boolean'
  } catch {
    return false
  }
}

test('every release range in the source and the facts parses', () => {
  expect(ranges.length).toBeGreaterThan(1000)
  expect(ranges.filter(([, range]) => !parses(range))).toEqual([])
})

test.each(['4,19+', '4.19++', '4.19-', '4.20-4.12', '4.1-4.2-4.3', '4.1-4.2+'])(
  '%s is found, and does not parse',
  (range) => {
    expect([`'${range}'`.search(RANGE_LIKE), parses(range)]).toEqual([0, false])
  },
)
