import { expect, test } from 'vitest'
import { scenario } from '../action/scenario.ts'
import { folderOf } from '../support/cli.ts'
import { installConfig } from '../support/clusters.ts'
import { ADDRESSED, CANARY, KEYED } from './positions.ts'

/** A folder for each position, with a letter missing from the key or a mark from the URL. */
const CLUSTERS = [
  ...Object.values(KEYED).map(([key, sign, around, quote = '']) =>
    around(`${quote}${key.slice(0, -2)}${key.at(-1)}${quote}${sign}'${CANARY}'`),
  ),
  ...Object.values(ADDRESSED).map((around) => around(`http//svc:${CANARY}@proxy.example.com/a?sig=${CANARY}`)),
]
const FILES = Object.fromEntries(
  CLUSTERS.flatMap((files, index) => Object.entries(files).map(([path, text]) => [`c${index}/${path}`, text])),
)
const ANY_CASE = new RegExp(CANARY, 'i')

test.for(['text', 'json', 'sarif', 'markdown', 'github', 'gitlab'])('the CLI shows no secret as %s', (format) => {
  const { stdout, stderr, status } = folderOf().commit(FILES).run(['--format', format])
  expect(status).toBe(1)
  expect(stdout).toContain('passwod')
  expect(stdout + stderr).not.toMatch(ANY_CASE)
})

test('the diff of --fix shows no secret', () => {
  const { stdout, stderr } = folderOf().commit(FILES).run(['--diff'])
  expect(stdout).toMatch(/^-.*passwod/m)
  expect(stdout + stderr).not.toMatch(ANY_CASE)
})

test('the Action shows no secret in comments, annotations, the summary, SARIF or the log', async () => {
  const waiver = `# shiftlint-ignore key/unknown: the password=${CANARY} is a lab's`
  const { pull, run } = await scenario({}, { ...FILES, 'install-config.yaml': installConfig(waiver, 'site: a') })
  const job = await run({ with: { 'sarif-file': 'out.sarif' } })
  const posts = JSON.stringify([pull.reviews, pull.threads.map(({ comments }) => comments.map(({ body }) => body))])
  for (const output of [posts, job.summary, job.read('out.sarif')]) {
    expect(output).toContain('passwod')
    expect(output).not.toMatch(ANY_CASE)
  }
  expect(JSON.stringify([job.log, job.annotations])).not.toMatch(ANY_CASE)
})

test('the errors of `shiftlint inventory` show no secret', () => {
  const { stderr, status } = folderOf({ hosts: `[nodes]\nansible_ssh_pass=a[${CANARY}\n` }).run(['inventory', 'hosts'])
  expect(status).toBe(1)
  expect(stderr).toContain('ansible_ssh_pass')
  expect(stderr).not.toMatch(ANY_CASE)
})

test('megabytes after the first line of a private key do not end the run', () => {
  const body = `  ${'QUJD'.repeat(16)}\n`.repeat(130_000)
  const { findings } = folderOf({
    'a/install-config.yaml': installConfig('additionalTrustBundle: |', `  -----BEGIN PRIVATE ${'KEY'}-----`, body),
    'b/install-config.yaml': installConfig().replace('edge', 'Not_A_Name'),
  }).json()
  expect(findings.map(({ rule }) => rule)).toContain('cluster/name')
})
