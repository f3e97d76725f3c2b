// Draws the README's picture from the review that the built CLI prints for an example.
import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'

const EXAMPLE = 'examples/aws-proxy'
const COLUMNS = 104
const [WIDTH, MARGIN, LINE_HEIGHT] = [860, 16, 22]
const BACKGROUNDS = { header: '#f6f8fa', removed: '#ffebe9', added: '#dafbe1', text: '#fff' }

type Row = readonly [kind: keyof typeof BACKGROUNDS, text: string]

function proseOf(markdown: string): Row[] {
  const plain = markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1').replace(/\*\*|`/g, '')
  const lines = plain.match(new RegExp(`\\S.{0,${COLUMNS - 1}}(?= |$)`, 'g')) ?? []
  return lines.map((line) => ['text', line])
}

/** A suggestion as GitHub shows it, less the lines that it keeps. */
function changeOf(before: readonly string[], suggestion: string): Row[] {
  const after = suggestion.split('\n').slice(1, -1)
  return [
    ...before.filter((line) => !after.includes(line)).map((line): Row => ['removed', `- ${line}`]),
    ...after.filter((line) => !before.includes(line)).map((line): Row => ['added', `+ ${line}`]),
  ]
}

function rowsOf(comment: string): Row[] {
  const [heading, ...blocks] = comment.trim().split('\n\n')
  const [place, path, first, last = first] = /([^`]+):(\d+)(?:-(\d+))?/.exec(heading!)!
  const before = readFileSync(path!, 'utf8')
    .split('\n')
    .slice(Number(first) - 1, Number(last))
  const body = blocks
    .filter((block) => !block.startsWith('<sub>'))
    .flatMap((block) => (block.startsWith('```') ? changeOf(before, block) : proseOf(block.replace(/^<!--.*\n/, ''))))
  return [['header', place], ...body]
}

function drawn([kind, text]: Row, index: number): string {
  const top = index * LINE_HEIGHT
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  const weight = kind === 'header' ? ' font-weight="bold"' : ''
  return (
    `<rect y="${top}" width="${WIDTH}" height="${LINE_HEIGHT}" fill="${BACKGROUNDS[kind]}"/>` +
    `<text x="${MARGIN}" y="${top + 15}"${weight} xml:space="preserve">${escaped}</text>`
  )
}

const { stdout } = spawnSync(process.execPath, ['dist/cli.js', EXAMPLE, '--format', 'markdown'], { encoding: 'utf8' })
const rows = stdout
  .split('\n### ')
  .filter((comment) => comment.includes('**error**'))
  .flatMap((comment): Row[] => [...rowsOf(comment), ['text', '']])
const size = `width="${WIDTH}" height="${rows.length * LINE_HEIGHT}"`
const font = 'font-family="ui-monospace, Menlo, Consolas, monospace" font-size="13" fill="#1f2328"'
const frame = `<rect ${size} fill="none" stroke="#d1d9e0" stroke-width="2"/>`
const svg = [`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>`, ...rows.map(drawn), frame, '</svg>\n']
writeFileSync('docs/review.svg', svg.join('\n'))
