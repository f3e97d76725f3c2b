/**
 * Asks real Ansible what it renders in generated projects, for __tests__/fixtures/pairings.jsonl.
 * Usage: tsx scripts/pairings.ts FIRST_SEED COUNT > FILE. Needs `ansible-playbook` on the path, and no network.
 */
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { generateProject, type GeneratedProject } from './pairings/generate.ts'

/** The different texts that come out. Nothing where Ansible refuses the project. */
function askAnsible({ files, inventories }: GeneratedProject, folder: string): string[] | undefined {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  const output = join(folder, 'renders')
  mkdirSync(output)
  const env = { ...process.env, RENDERS: output, ANSIBLE_PIPELINING: '1', ANSIBLE_PYTHON_INTERPRETER: 'python3' }
  const texts: string[] = []
  for (const inventory of inventories) {
    const args = ['--connection=local', 'site.yml', ...(inventory ? ['-i', inventory] : [])]
    const { status, stdout } = spawnSync('ansible-playbook', args, { cwd: folder, env, encoding: 'utf8' })
    if (status !== 0) return undefined
    for (const [, encoded = ''] of stdout.matchAll(/"RENDERED ([^"]*)"/g)) texts.push(atob(encoded))
  }
  for (const name of readdirSync(output)) texts.push(readFileSync(join(output, name), 'utf8'))
  return [...new Set(texts)].sort()
}

const [first = 0, count = 1] = process.argv.slice(2).map(Number)
for (let seed = first; seed < first + count; seed++) {
  const project = generateProject(seed)
  const folder = mkdtempSync(join(tmpdir(), 'pairings-'))
  const renders = askAnsible(project, folder)
  rmSync(folder, { recursive: true })
  if (renders) console.log(JSON.stringify({ seed, template: project.template, files: project.files, renders }))
  else console.error(`Ansible refuses the project of seed ${seed}.`)
}
