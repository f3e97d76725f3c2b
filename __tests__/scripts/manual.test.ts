import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const proseOf = (path) => readFileSync(path, 'utf8').replace(/^(`{3,})[^]*?^\1$/gm, '')
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')
const anchorsIn = (path) => (proseOf(path).match(/(?<=^#+ ).*/gm) ?? []).map(anchorOf)

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(page), path) : page
  return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor))
}

test('every link within the manual leads to a file and a heading', () => {
  const docs = readdirSync('docs', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.md'))
  const links = ['README.md', 'CHANGELOG.md', ...docs.map((path) => join('docs', path))].flatMap((page) =>
    (proseOf(page).match(/(?<=\]\()(?!https?:)[^)\s]+/g) ?? []).map((link) => [page, link]),
  )
  expect(links.length).toBeGreaterThan(docs.length)
  expect(links.filter(([page, link]) => !leadsSomewhere(page, link))).toEqual([])
})
