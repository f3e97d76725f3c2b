import { describe, expect, test } from 'vitest'
import { named } from '../support/clusters.ts'
import { BAD_CONFIG, BAD_HOSTS, CONFIG, DOUBTFUL_CONFIG, SDN_CONFIG } from './clusters.ts'
import { scenario } from './scenario.ts'

const WORKFLOW = '.github/workflows/lint.yml'
const SDN = { 'lab/install-config.yaml': SDN_CONFIG }
const errorsOf = ({ annotations }) => annotations.filter(({ command }) => command === 'error').map(({ file }) => file)

function workflow(release: string, { top = '', job = '', uses = 'acme/shiftlint@v1', more = '' } = {}) {
  const step = `    - uses: ${uses}\n${release && `      with:\n        release: ${release}\n`}`
  return { [WORKFLOW]: `on: pull_request\n${top}\njobs:\n  lint:\n    ${job}\n    steps:\n${step}${more}` }
}

describe('adoption', () => {
  const OLD = { ...SDN, 'old/hosts': BAD_HOSTS, 'proxy/install-config.yaml': DOUBTFUL_CONFIG }
  const config = { '.shiftlint.yml': "release: '4.21'\nrules: { proxy/*: error }\n" }

  test.for([
    ['the workflow', workflow("'4.21'"), '4.21'],
    ['the config', config, ''],
    ['both', { ...workflow(''), ...config }, ''],
    [
      'both, each with a release',
      { ...workflow("'4.14'"), '.shiftlint.yml': 'overrides: [{paths: lab, release: 4.21}]' },
      '4.14',
    ],
  ] as const)('that adds %s is green, and lists each cluster with its old faults', async ([, change, release]) => {
    const { run } = await scenario(OLD, change)
    const { exitCode, summary } = await run({ with: { release } })
    expect(exitCode).toBe(0)
    expect(summary).toMatch(/<details open><summary>Existing findings[^]*\*\*error\*\*.*lab\/install-config/)
    for (const path of Object.keys(OLD)) expect(summary).toContain(`\`${path}\` |`)
    expect(summary).not.toContain('sets release')
  })

  test('is red for a fault that comes with it', async () => {
    const { run } = await scenario(OLD, { ...workflow(''), ...config, 'new/install-config.yaml': SDN_CONFIG })
    expect(errorsOf(await run())).toEqual(['new/install-config.yaml'])
  })

  test.for([
    ['.shiftlint.yaml', "release: '4.21'\n", 1],
    ['shiftlint.yml', "release: '4.21'\n", 1],
    ['shiftlint.yml', 'lint:\n  script: shiftlint\n', 0],
  ] as const)('of a config named %s that holds %j gets %i comment', async ([name, text, count]) => {
    const { pull, run } = await scenario(SDN, { [name]: text })
    await run()
    const bodies = pull.threads.map(({ comments }) => comments[0].body)
    expect(bodies).toEqual(Array(count).fill(expect.stringContaining('Rename it to `.shiftlint.yml`')))
  })
})

describe('an upgrade is checked where the release is raised in', () => {
  const mirror = 'acme/ocp-lint'
  const matrix = (values: string) => workflow('${{ matrix.ocp }}', { job: `strategy: { matrix: ${values} }` })
  const inWorkflow: Record<string, (release: string) => Record<string, string>> = {
    "the workflow's env": (release) => workflow('${{ env.OCP }}', { top: `env: { OCP: '${release}' }` }),
    "the job's env": (release) =>
      workflow('${{ env.OCP }}', { top: "env: { OCP: '4.15' }", job: `env: { OCP: '${release}' }` }),
    "an input's default": (release) => ({
      [WORKFLOW]: workflow('${{ inputs.ocp }}')[WORKFLOW].replace(
        'pull_request',
        `{ workflow_call: { inputs: { ocp: { default: '${release}' } } } }`,
      ),
    }),
    'a matrix': (release) => matrix(`{ ocp: ['4.12', '${release}'] }`),
    'a matrix that gains it': (release) => matrix(`{ ocp: ['4.13', '4.14', '${release}'] }`),
    "a matrix's include": (release) => matrix(`{ site: [a], include: [{ site: a, ocp: '${release}' }] }`),
    'the call of another workflow': (release) => ({
      [WORKFLOW]: `jobs: { checks: { uses: acme/ci/.github/workflows/all.yml@v1, with: { release: '${release}' } } }\n`,
    }),
  }

  test.for(Object.keys(inWorkflow))('%s', async (name) => {
    const { run } = await scenario({ ...SDN, ...inWorkflow[name]('4.14') }, inWorkflow[name]('4.15'))
    const job = await run({ with: { release: '4.15' } })
    expect(errorsOf(job)).toEqual(Object.keys(SDN))
    expect(job.summary).not.toContain('waiver')
  })

  test("a step that uses a mirror's name", async () => {
    const at = (release: string) => workflow(`'${release}'`, { uses: `${mirror}@v1` })
    const { run } = await scenario({ ...SDN, ...at('4.14') }, at('4.15'))
    expect(errorsOf(await run({ with: { release: '4.15' }, env: { GITHUB_ACTION_REPOSITORY: mirror } }))).toHaveLength(
      1,
    )
  })

  test('an override, which outranks the input and says so', async () => {
    const change = { '.shiftlint.yml': "overrides: [{ paths: lab, release: '4.15' }]\n" }
    const { pull, run } = await scenario({ ...SDN, 'prod/install-config.yaml': SDN_CONFIG }, change)
    const job = await run({ with: { release: '4.14' } })
    expect(errorsOf(job)).toEqual(Object.keys(SDN))
    expect(job.summary).toContain(
      'an override in `.shiftlint.yml`, which outranks 4.14 from the command line or workflow',
    )
    expect(job.summary).toContain('Assumptions (2)')
    expect(pull.reviews[0].body).not.toContain('waiver')
  })

  test('a last override for all paths, which previews it for every cluster', async () => {
    const config = "release: '4.14'\noverrides:\n- { paths: lab, release: '4.13' }\n"
    const base = { ...SDN, 'prod/install-config.yaml': SDN_CONFIG, '.shiftlint.yml': config }
    const { run } = await scenario(base, { '.shiftlint.yml': `${config}- { paths: '**', release: '4.15' }\n` })
    expect(errorsOf(await run())).toEqual(['lab/install-config.yaml', 'prod/install-config.yaml'])
  })
})

const deploying = (release: string) => `    - { uses: acme/deploy@v1, with: { release: '${release}' } }\n`
const elsewhere = (release: string) => ({ '.github/workflows/other.yml': workflow(`'${release}'`)[WORKFLOW] })

test.for([
  [
    "another step's release",
    workflow("'4.15'", { more: deploying('4.14') }),
    workflow("'4.15'", { more: deploying('4.15') }),
  ],
  ['the release of another workflow', elsewhere('4.14'), elsewhere('4.15')],
  ['where the release is written', workflow("'4.15'"), workflow('${{ env.OCP }}', { top: "env: { OCP: '4.15' }" })],
] as const)('an edit of %s raises nothing', async ([, before, after]) => {
  const { run } = await scenario({ ...SDN, ...before }, after)
  const job = await run({ with: { release: '4.15' } })
  expect(job).toMatchObject({ exitCode: 0, summary: expect.stringContaining('affects no cluster') })
  expect(job.requests.length).toBeLessThanOrEqual(3)
})

describe('a waiver says what it hides', () => {
  const FILE = 'lab/install-config.yaml'
  const config = (text: string) => ({ '.shiftlint.yml': `release: '4.21'\n${text}\n` })
  const commented = SDN_CONFIG.replace('  networkType', '  # shiftlint-ignore network/plugin: for now\n  networkType')

  test.for([
    ['A comment silences', { [FILE]: commented }],
    ['now sets `network/plugin` to off', config('rules: { network/plugin: off }')],
    ['now sets `network/*` to warning', config('rules: { network/*: warning }')],
    ['now ignores `**`', config("ignore: ['**']")],
    ['has clusters judged for 4.14', config("overrides: [{ paths: lab, release: '4.14' }]")],
  ] as const)('where %s', async ([words, waiver]) => {
    const { pull, push, run } = await scenario({ [FILE]: CONFIG, ...config('') }, SDN)
    await run()
    push(waiver)
    const job = await run()
    expect(job).toMatchObject({ exitCode: 0, outputs: { errors: '0', hidden: '1' } })
    for (const text of [pull.reviews[1].body, job.summary]) {
      expect(text).toContain(words)
      expect(text).toMatch(
        /It hides 1 error and 0 warnings:\n *- \*\*error\*\* \[`network\/plugin`.*lab\/install-config/,
      )
    }
    expect(pull.threads[0].comments[0].body).toContain('**Outdated**')
  })

  test('and says it anew when it hides more', async () => {
    const { pull, push, run } = await scenario(config(''), { ...SDN, ...config('ignore: lab') })
    await run()
    push({ 'lab/more/install-config.yaml': named(BAD_CONFIG, 'more') })
    expect((await run()).outputs.hidden).toBe('2')
    expect(pull.reviews.map(({ body }) => body.match(/\*\*Outdated|It hides \d/)![0])).toEqual([
      '**Outdated',
      'It hides 2',
    ])
  })

  test("and an old finding that the team's own variables hide is not called fixed", async () => {
    const hosts = BAD_HOSTS.replace('ansible_user', 'openshift_disable_checks=x\nansible_user')
    const { run } = await scenario({ hosts, ...config('') }, config('variables: openshift_disable_*'))
    const { outputs, summary } = await run()
    expect([outputs.hidden, summary.includes('Fixed findings')]).toEqual(['1', false])
  })
})
