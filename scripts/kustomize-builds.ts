/**
 * Asks real `kustomize build` for the answers in __tests__/fixtures/kustomize.jsonl. To add a case, add a line with its
 * `id` and `files`, which have a folder `top`. Needs `kustomize` on the path, and no network.
 */
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { parseAllDocuments } from 'yaml'

const FIXTURE = '__tests__/fixtures/kustomize.jsonl'

/** The objects, or `null` if kustomize refuses. */
function build(files: Readonly<Record<string, string>>): unknown[] | null {
  const folder = mkdtempSync(join(tmpdir(), 'kustomize-'))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  const { status, stdout, error } = spawnSync('kustomize', ['build', 'top'], { cwd: folder, encoding: 'utf8' })
  rmSync(folder, { recursive: true })
  if (error) throw error
  return status === 0 ? parseAllDocuments(stdout).map((document) => document.toJS()) : null
}

const cases: { files: Record<string, string> }[] = readFileSync(FIXTURE, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
writeFileSync(FIXTURE, cases.map((each) => `${JSON.stringify({ ...each, built: build(each.files) })}\n`).join(''))
