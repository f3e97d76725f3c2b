import { describe, expect, test } from 'vitest'
import { AGENT_CONFIG, indent, installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief, check, compare } from '../support/memory.ts'

const CONFIG = installConfig()
const base64 = (text, encoding?) => Buffer.from(text, encoding).toString('base64')
const manifest = (kind, section, value, name = 'edge') =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${section}:\n  install-config.yaml:${value}\n`
const secret = (config = CONFIG, name?) => manifest('Secret', 'stringData', ` |\n${indent(config, 4)}`, name)
const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(brief)

const CLUSTERS = {
  'install-config.yaml': { 'install-config.yaml': CONFIG },
  'prod.yaml': { 'prod.yaml': CONFIG },
  'agent-config.yaml': { 'install-config.yaml': CONFIG, 'agent-config.yaml': AGENT_CONFIG },
  'secret.yaml': { 'secret.yaml': secret() },
  hosts: { hosts: inventory() },
  'hosts.yml': { 'hosts.yml': 'OSEv3:\n  vars:\n    openshift_deployment_type: origin\n' },
  'origin-node': { hosts: inventory(), 'origin-node': 'OPTIONS=--loglevel=2\n' },
  'master-config.yaml': { hosts: inventory(), 'master-config.yaml': 'apiVersion: v1\nkind: MasterConfig\n' },
  'provisioning_vars.yml': { 'provisioning_vars.yml': 'openshift_aws_clusterid: edge\n' },
}

describe.each(Object.entries(CLUSTERS))('%s', (path, files) => {
  test.each(['', '# TODO\n', '404: Not Found\n', 'apiVersion: v1\n', '<html></html>\n'])(
    'overwritten by %j is an error',
    async (text) => {
      const result = await compare(files, { ...files, [path]: text })
      expect(errorsIn(result).filter((error) => error.includes(` ${path}:`))).toHaveLength(1)
      expect(result.fixed).toEqual([])
    },
  )

  test('can be deleted with its cluster, or put away unchanged', async () => {
    expect(errorsIn(await compare(files, {}))).toEqual([])
    const renames = [{ before: path, after: `${path}.md` }]
    expect(errorsIn(await compare({ [path]: files[path] }, { [`${path}.md`]: files[path] }, { renames }))).toEqual([])
  })
})

describe('a file of variables', () => {
  const vars = 'openshift_release: v3.11\nopenshift_master_api_port: 443\nopenshift_master_console_port: 443\n'

  test('that is emptied is an error, and one that is commented out is not', async () => {
    const files = (text) => ({ hosts: inventory(), 'group_vars/all.yml': text })
    expect(errorsIn(await compare(files('a: 1\n'), files('')))).toEqual([
      'error syntax/unrecognised group_vars/all.yml:1',
    ])
    expect(errorsIn(await compare(files('a: 1\n'), files('# a: 1\n')))).toEqual([])
    expect(errorsIn(await compare(files(''), files('\n')))).toEqual([])
  })

  test.each(['CHANGEME\n', '{{ cluster_vars }}\n', '<your variables>\n'])(
    'overwritten by %j is an error',
    async (text) => {
      const files = (content) => ({ hosts: inventory(), 'group_vars/all.yml': content })
      expect(errorsIn(await compare(files('a: 1\n'), files(text)))).toEqual([
        expect.stringContaining('group_vars/all.yml:1'),
      ])
    },
  )

  test.each(["{'debug_level':2}\n", '!!map {}\n', '{}\n'])('that is just %j is no placeholder', async (text) =>
    expect((await check({ hosts: inventory(), 'group_vars/all.yml': text })).findings.map(brief)).toEqual([]),
  )

  test('is still checked with too few variables left to recognise it afresh', async () => {
    const result = await compare({ 'group_vars/all.yml': vars }, { 'group_vars/all.yml': 'openshift_release: [\n' })
    expect(errorsIn(result)).toEqual(['error syntax/yaml group_vars/all.yml:1'])
  })
})

describe('in a folder run', () => {
  const faulty = installConfig(...OVERLAP)

  test.each([
    ['install-config.yaml', CONFIG.replace(/\n(?=.)/g, '\n  ')],
    ['install-config.yaml', `- ${CONFIG}`],
    ['install-config.yaml', CONFIG.replace('v1', 'apps/v1')],
    ['install-config.yaml', `${CONFIG}apiVersion: operator.openshift.io/v1\nkind: Network\n`],
    ['install-config.yaml', `#!!! DO NOT EDIT\n${faulty}`],
    ['install-config.yaml', `cat <<EOF > install-config.yaml\n${CONFIG}EOF\n`],
    ['install-config.yaml', CONFIG.replace('platform:', '---\nplatform:')],
    ['host_vars/edge/install-config.yaml', faulty],
    ['prod.yaml', CONFIG.replace(':', '')],
    ['prod.yaml', `\`\`\`yaml\n${CONFIG}\`\`\`\n`],
    ['agent-config.yaml', AGENT_CONFIG.replace('AgentConfig', 'Agentconfig').replace('.10', '.1000')],
    ['agent-config.yaml', AGENT_CONFIG.replace('v1beta1', 'agent-install.io/v1beta1').replace('.10', '.1000')],
    ['agent-config.yaml', AGENT_CONFIG.replace(/\n(?=.)/g, '\n  ')],
  ])('a broken %s is an error: %j', async (path, text) =>
    expect(errorsIn(await check({ [path]: text }))).not.toEqual([]),
  )

  test("an empty install-config warns, and an empty agent-config only beside one, as it may be another product's", async () => {
    const findings = async (files) => (await check(files)).findings.map(brief)
    expect(await findings({ 'install-config.yaml': '' })).toEqual(['warning syntax/unrecognised install-config.yaml:1'])
    expect(await findings({ 'agent-config.yaml': '' })).toEqual([])
    expect(await findings({ 'install-config.yaml': CONFIG, 'agent-config.yaml': '' })).toContain(
      'warning syntax/unrecognised agent-config.yaml:1',
    )
  })

  test('a config after a manifest warns only under the name that the installer opens', async () => {
    const text = `apiVersion: v1\nkind: Namespace\n---\n${CONFIG}`
    expect((await check({ 'install-config.yaml': text })).findings.map(brief)).toEqual([
      'warning syntax/document-order install-config.yaml:4',
    ])
    expect((await check({ 'all.yaml': text })).findings).toEqual([])
  })
})

describe('an entry of a Secret', () => {
  const block = ` |\n${indent(CONFIG, 4)}`

  test.each([
    ['is a map', manifest('Secret', 'stringData', `\n${indent(CONFIG, 4)}`)],
    ['not indented', manifest('Secret', 'stringData', ` |\n${CONFIG}`)],
    ['not indented', manifest('Secret', 'stringData', ` |\n${indent(CONFIG, 2)}`)],
    ['stands under', manifest('Secret', 'stringdata', block)],
    ['stands under', manifest('ConfigMap', 'stringData', block)],
    ['is plain text', manifest('Secret', 'data', block)],
    ['is in base64', manifest('Secret', 'stringData', ` ${base64(CONFIG)}`)],
    ['is in base64', manifest('ConfigMap', 'data', ` ${base64(CONFIG)}`)],
    ['twice', manifest('Secret', 'data', ` ${base64(base64(CONFIG))}`)],
    ['not valid base64', manifest('Secret', 'data', ` ${base64(CONFIG)}%`)],
    ['UTF-16', manifest('Secret', 'data', ` ${base64(`\uFEFF${CONFIG}`, 'utf16le')}`)],
  ])('is an error that says %j', async (cause, text) => {
    const { findings } = await check({ 'secret.yaml': text })
    expect(findings).toMatchObject([{ rule: 'syntax/secret-entry', line: 6, message: expect.stringContaining(cause) }])
  })

  test.each([' ""', ' |\n    other: product', ` ${base64('nothing of ours')}`])(
    'that holds %j is an error only where it held a config',
    async (value) => {
      const [whole, vacant] = [secret(), manifest('Secret', 'stringData', value)].map((text) => ({
        's.yaml': `${secret(CONFIG, 'other')}---\n${text}`,
      }))
      expect(errorsIn(await check(vacant))).toEqual([])
      expect(errorsIn(await compare(whole, vacant))).toEqual(['error syntax/unrecognised s.yaml:21'])
    },
  )

  test('can be taken out of its file, templated or sealed', async () => {
    const others = [
      'kind: Namespace\n',
      manifest('Secret', 'data', ' {{ config | b64encode }}'),
      manifest('SealedSecret', 'encryptedData', ' AgBy3i4O'),
    ]
    for (const text of others) expect(errorsIn(await compare({ 's.yaml': secret() }, { 's.yaml': text }))).toEqual([])
  })
})

describe('a value', () => {
  const rulesOf = async (piece, placeholder, before = CONFIG) =>
    (
      await compare({ 'install-config.yaml': before }, { 'install-config.yaml': before.replace(piece, placeholder) })
    ).findings.map(brief)

  test('that becomes a placeholder is reported, but not an expression, a new key or a secret', async () => {
    expect(await rulesOf('edge', 'CLUSTER_NAME')).toEqual(['warning syntax/new-placeholder install-config.yaml:4'])
    expect(await rulesOf('edge', '{{ name }}')).toEqual([])
    expect(await rulesOf(/$/, 'sshKey: <your key>\n')).toEqual([])
    expect(await rulesOf(/'\{.*/, 'PULL_SECRET')).toEqual([])
    expect(await rulesOf('BASE_DOMAIN', 'YOUR_DOMAIN', CONFIG.replace('example.com', 'BASE_DOMAIN'))).toEqual([])
  })

  test('that a rule would read and cannot is listed, and its old fault is not called fixed', async () => {
    const faulty = CONFIG.replace('edge', 'Not_A_Name')
    const result = await compare(
      { 'install-config.yaml': faulty },
      { 'install-config.yaml': `${CONFIG.replace('edge', '{{ name }}')}x: {{ y }}\n` },
    )
    expect(result.files[0].unknown).toEqual([{ key: 'metadata.name', line: 4, why: 'expression' }])
    expect(result.fixed).toEqual([])
  })

  test('of an inventory is listed unless it resolves', async () => {
    const hosts = inventory(
      'zone=example.com',
      'openshift_master_cluster_hostname=api.{{ zone }}',
      'openshift_portal_net={{ lookup("env", "NET") }}',
      'own={{ x }}',
    )
    expect((await check({ hosts })).files[0].unknown).toEqual([
      { key: 'openshift_portal_net', line: 18, why: 'expression' },
    ])
  })
})

describe('nothing hides a fault by', () => {
  const faulty = installConfig(...OVERLAP)

  test("a vault's header over plain text", async () =>
    expect(errorsIn(await check({ 'install-config.yaml': `$ANSIBLE_VAULT;1.1;AES256\n${faulty}` }))).not.toEqual([]))

  test('a new name together with a broken first line', async () => {
    const renames = [{ before: 'install-config.yaml', after: 'config.txt' }]
    const result = await compare(
      { 'install-config.yaml': CONFIG },
      { 'config.txt': CONFIG.replace(':', '') },
      { renames },
    )
    expect(errorsIn(result)).toEqual(['error syntax/unrecognised config.txt:1'])
  })

  test('a command pasted into a file of variables', async () => {
    const files = (text) => ({ hosts: inventory(), 'group_vars/all.yml': text })
    expect(errorsIn(await compare(files('a: 1\n'), files('cat <<EOF > all.yml\na: 1\nEOF\n')))).toEqual([
      expect.stringContaining('syntax/yaml'),
    ])
  })

  test('a second config in the same file', async () =>
    expect((await check({ 'prod.yaml': `${CONFIG}---\n${faulty}` })).findings.map(brief)).toEqual([
      'warning syntax/document-order prod.yaml:9',
    ]))
})
