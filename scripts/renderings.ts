/**
 * Asks real Ansible and Helm for the answers in __tests__/fixtures/renderings. To add a case, add a line with only its
 * `template`. Needs `ansible-playbook` (with `ansible.utils` and netaddr) and `helm` on the path, and no network.
 */
import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

type Answer = { output: string } | { fails: 'compiling' | 'rendering' }

const FIXTURES = resolve('__tests__/fixtures/renderings')

function askAnsible(templates: readonly string[], folder: string): Answer[] {
  const paths = templates.map((template, index) => {
    writeFileSync(join(folder, `${index}.j2`), template)
    return `${index}.j2`
  })
  writeFileSync(join(folder, 'part.j2'), 'part of {{ name }}\n')
  writeFileSync(join(folder, 'macros.j2'), '{% macro pair(a, b=2) %}{{ a }}={{ b }}{% endmacro %}{% set port = 6443 %}')
  const tasks = [
    { set_fact: { output: "{{ lookup('template', item) }}" }, loop: paths, register: 'answers', ignore_errors: true },
    { copy: { content: '{{ answers.results | to_json }}', dest: join(folder, 'answers.json') } },
  ]
  const play = { hosts: 'localhost', gather_facts: false, vars_files: [join(FIXTURES, 'variables.yml')], tasks }
  writeFileSync(join(folder, 'play.json'), JSON.stringify([play]))
  const env = { ...process.env, ANSIBLE_JINJA2_EXTENSIONS: 'jinja2.ext.do,jinja2.ext.loopcontrols' }
  spawnSync('ansible-playbook', ['play.json'], { cwd: folder, env, stdio: 'ignore' })
  const results: { ansible_facts?: { output: unknown }; msg?: string }[] = JSON.parse(
    readFileSync(join(folder, 'answers.json'), 'utf8'),
  )
  return results.map(({ ansible_facts: facts, msg = '' }) => {
    if (!facts)
      return {
        fails: /Syntax error in template|outside loop|not properly in loop/.test(msg) ? 'compiling' : 'rendering',
      }
    return { output: typeof facts.output === 'string' ? facts.output : JSON.stringify(facts.output) }
  })
}

/** Helm stops at the first template that fails, so that one is taken out and the rest are tried again. */
function askHelm(templates: readonly string[], folder: string): Answer[] {
  const pathOf = (index: number): string => `templates/_case${index}.tpl`
  mkdirSync(join(folder, 'templates'))
  writeFileSync(join(folder, 'Chart.yaml'), 'apiVersion: v2\nname: cases\nversion: 1.0.0\n')
  copyFileSync(join(FIXTURES, 'variables.yml'), join(folder, 'values.yaml'))
  for (const [index, template] of templates.entries()) writeFileSync(join(folder, pathOf(index)), template)
  const lines = templates.map((_, index) => `case${index}: {{ include "cases/${pathOf(index)}" . | toJson }}\n`)
  writeFileSync(join(folder, 'templates/all.yaml'), lines.join(''))
  const failures = new Map<number, Answer>()
  for (;;) {
    const { status, stdout, stderr } = spawnSync('helm', ['template', folder], { encoding: 'utf8' })
    if (status === 0) {
      const outputs = stdout.match(/(?<=^case\d+: ).*/gm) ?? []
      return outputs.map(
        (json, index) => failures.get(index) ?? { output: JSON.parse(json).replaceAll('<no value>', '') },
      )
    }
    const line = Number(/all\.yaml:(\d+)/.exec(stderr)?.[1])
    const index = Number(/_case(\d+)/.exec(stderr)?.[1] ?? line - 1)
    if (Number.isNaN(index) || failures.has(index)) throw new Error(stderr)
    failures.set(index, { fails: stderr.includes('parse error') ? 'compiling' : 'rendering' })
    writeFileSync(join(folder, pathOf(index)), '')
  }
}

for (const [name, ask] of Object.entries({ ansible: askAnsible, helm: askHelm })) {
  const path = join(FIXTURES, `${name}.jsonl`)
  const lines = readFileSync(path, 'utf8').trim().split('\n')
  const templates = lines.map((line): string => JSON.parse(line).template)
  const folder = mkdtempSync(join(tmpdir(), 'renderings-'))
  const answers = ask(templates, folder)
  rmSync(folder, { recursive: true })
  writeFileSync(
    path,
    templates.map((template, index) => `${JSON.stringify({ template, ...answers[index] })}\n`).join(''),
  )
}
