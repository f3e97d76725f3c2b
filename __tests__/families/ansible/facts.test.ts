import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

const OLD = {
  'roles/router/tasks/main.yml': `
- name: Mention openshift_in_a_title
  # openshift_in_a_comment
  set_fact:
    openshift_only_assigned: "{{ openshift_always }} {{ openshift_early }} {{ openshift.hosted.router.selector }}"
  when: containerized | bool and loop_item`,
  'inventory/hosts.example': '#containerized=true\n#openshift_only_documented=1\n',
}
const NEW = { 'roles/router/tasks/main.yml': '- debug: msg="{{ openshift_always }} {{ openshift_late }}"\n' }

test('the script lists each name once, under the releases whose code uses it', { timeout: 60_000 }, () => {
  const checkout = mkdtempSync(join(tmpdir(), 'shiftlint-'))
  onTestFinished(() => rmSync(checkout, { recursive: true }))
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: checkout })
  const commit = (files, releases) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(checkout, path)), { recursive: true })
      writeFileSync(join(checkout, path), text)
    }
    git('add', '.')
    git('commit', '--no-gpg-sign', '-m', 'release')
    for (const release of releases.split(' ')) git('branch', `release-${release}`)
  }
  git('init', '--quiet')
  commit(OLD, '1.1 1.2 1.3 1.4 1.5 3.6 3.7 3.8')
  commit(NEW, '3.9 3.10 3.11')

  const output = join(checkout, 'variables.json')
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/variable-facts.ts', checkout, output])

  expect(JSON.parse(readFileSync(output, 'utf8'))).toEqual({
    '': 'openshift_only_documented',
    '3.1-3.7': 'openshift_hosted_router_selector',
    '3.1-3.8': 'containerized openshift_early',
    '3.1-3.11': 'openshift_always',
    '3.9-3.11': 'openshift_late',
  })
  expect(JSON.parse(readFileSync(join(checkout, 'switches.json'), 'utf8'))).toBe('containerized')
})
