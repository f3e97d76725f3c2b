import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ansibleEvidence } from '../../../src/families/ansible/load/evidence.ts'
import ansibleRules from '../../../src/families/ansible/rules/index.ts'
import { formatRange } from '../../../src/formats/release.ts'
import { rename, set } from '../../../src/syntax/change.ts'
import { toPlain } from '../../../src/syntax/value.ts'
import { clusterOf, clustersOf, edited, errorsOf, textAt, validInventory } from '../../support/ansible.ts'
import { RUNS, soup } from '../../support/arbitraries.ts'
import { check } from '../../support/memory.ts'

const inventoryRules = ansibleRules.filter(({ id }) => id.startsWith('inventory/'))

const GROUPS = '[OSEv3:children]\nmasters\nnodes\n[masters]\nm\n[nodes]\nm\nn\n'
const withVars = (...lines) => `${GROUPS}[OSEv3:vars]\n${lines.join('\n')}\n`
const stateOf = (field) => (field.isUnknown ? 'unknown' : field.isAbsent ? 'absent' : toPlain(field.value))

describe('an absent variable', () => {
  it('belongs in the section of the cluster', () => {
    const field = clusterOf(withVars('a=1')).vars.child('b')
    expect([textAt(field.place), edited(set(field, 'x')())]).toEqual(['OSEv3', withVars('a=1', 'b=x')])
  })

  it('belongs in the file that holds most variables of the installer', () => {
    const { vars } = clusterOf({ hosts: withVars('a=1', 'b=1'), 'group_vars/all.yml': 'osm_c: 1\n' })
    expect(edited(set(vars.child('d'), 'x')())).toBe('osm_c: 1\nd: x\n')
  })

  it('is not added under a template condition', () => {
    const conditional = ['{% if x %}', 'c=1', '{% endif %}']
    expect(edited(set(clusterOf(withVars('a=1', ...conditional)).vars.child('b'), 1)())).toBe(
      withVars('a=1', 'b=1', ...conditional),
    )
  })

  it.each([
    ['[masters]\nm\n[nodes]\nm\n', '[masters]\nm\n[nodes]\nm a=1\n'],
    ['nodes:\n  hosts:\n    m:\n', 'nodes:\n  hosts:\n    m:\n      a: 1\n'],
  ])('of a host belongs on its line in %j', (before, after) => {
    expect(edited(set(clusterOf(before).hosts[0].vars.child('a'), 1)())).toBe(after)
  })

  it.each([
    ['a whole inventory', withVars('openshift_release=v3.11'), 'absent'],
    ['an inventory that only lists hosts', GROUPS, 'unknown'],
    ['a gap', withVars('{{ more }}'), 'unknown'],
    ['a vaulted file', { hosts: GROUPS, 'group_vars/all': '$ANSIBLE_VAULT;1.1;AES256\n00' }, 'unknown'],
    ['a broken file', { hosts: GROUPS, 'group_vars/all': 'a: [' }, 'unknown'],
    [
      'a broken file of another group',
      { hosts: withVars('openshift_release=v3.11'), 'group_vars/web': 'a: [' },
      'absent',
    ],
    ['no inventory', { 'group_vars/OSEv3.yml': 'a: 1' }, 'unknown'],
    ['empty groups', '[OSEv3:children]\nmasters\n[masters]', 'unknown'],
    ['a dynamic inventory', { hosts: GROUPS, 'hosts.py': '#!/usr/bin/python\n' }, 'unknown'],
  ])('with %s', (_, files, state) => {
    expect(stateOf(clusterOf(files).vars.child('b'))).toBe(state)
  })

  it('is known to be missing from provisioning settings only', () => {
    const { vars } = clusterOf({ 'provisioning_vars.yml': 'openshift_aws_region: eu-west-1' })
    expect(['openshift_aws_ami', 'openshift_release'].map((name) => stateOf(vars.child(name)))).toEqual([
      'absent',
      'unknown',
    ])
  })
})

describe('references', () => {
  it.each([
    [['a={{ b }}', 'b=8443'], 8443],
    [['a="x.{{b}}.{{ c.d }}"', 'b={{ c.d }}', "c={'d': 3.10}"], 'x.3.1.3.1'],
    [
      ["a=['{{ b }}', {'k': {{ b }}}]", 'b=True'],
      [true, { k: true }],
    ],
    [['a={{ b | lower }}', 'b=x'], 'unknown'],
    [['a={{ b }}'], 'unknown'],
    [['a={{ b }}', 'b={{ a }}{{ a }}'], 'unknown'],
    [['a={{ b }}', 'b={"json": true}'], 'unknown'],
    [['a={{ db_password }}', 'db_password=x'], 'unknown'],
    [
      ['a={{ v0 }}', ...Array.from({ length: 40 }, (_, n) => `v${n}={{ v${n + 1} }}{{ v${n + 1} }}`), 'v40=x'],
      'unknown',
    ],
  ])('%# gives its value', (lines, value) => {
    expect(stateOf(clusterOf(withVars(...lines)).vars.child('a'))).toEqual(value)
  })

  it("use each host's own values", () => {
    const { hosts } = clusterOf('[nodes]\nm b=1\nn b=2\n[nodes:vars]\na={{ b }}')
    expect(hosts.map(({ vars }) => vars.child('a').number)).toEqual([1, 2])
  })

  it('can be renamed but not overwritten', () => {
    const field = clusterOf(withVars('a={{ b }}', 'b=x')).vars.child('a')
    expect([set(field, 'y')(), edited(rename(field, 'c')())]).toEqual([undefined, withVars('c={{ b }}', 'b=x')])
  })

  it('are not followed in a file that is rendered first', () => {
    expect(stateOf(clusterOf({ 'hosts.j2': withVars('a={{ b }}', 'b=x') }).vars.child('a'))).toBe('unknown')
  })
})

describe('templates', () => {
  it('show one branch at a time', () => {
    const clusters = clustersOf(withVars('{% if x %}', 'a=1', '{% else %}', 'a=2', '{% endif %}'))
    expect(clusters.map(({ vars }) => stateOf(vars.child('a')))).toEqual(['unknown', 1, 2])
  })

  it.each(['{{ more }}', '${name} a=1', 'NODE_NAME a=1', '{% if x %}\no\n{% endif %}'])(
    'leave a group open at %j',
    (line) => {
      const cluster = clusterOf(`${GROUPS}${line}\n`)
      const states = ['nodes', 'OSEv3', 'masters'].map((name) => cluster.group(name).isComplete)
      expect([cluster.hosts.map(({ name }) => name), states]).toEqual([
        ['m', 'n'],
        [false, false, true],
      ])
    },
  )

  it('keep the literal parts of a literal', () => {
    const { vars } = clusterOf(withVars("a=[{'kind': 'LDAP', 'url': '{{ url }}', 'port': ${PORT}}]"))
    expect(vars.all('a.0.*').map(stateOf)).toEqual(['LDAP', 'unknown', 'unknown'])
  })

  it('may write whole variables on a host line', () => {
    const text = '[nodes]\nn a=1 {{MORE}}'
    expect([errorsOf(text), stateOf(clusterOf(text).hosts[0].vars.child('b'))]).toEqual([[], 'unknown'])
  })
})

it('checks hosts that differ only in their addresses once', () => {
  const lines = Array.from(
    { length: 300 },
    (_, n) => `n${n} openshift_ip=10.0.${n >> 8}.${n & 255} serial=${n} openshift_schedulable=${n > 0}`,
  )
  const sets = clusterOf(`[nodes]\n${lines.join('\n')}`).varsOf('nodes')
  expect(sets.map((vars) => vars.child('openshift_schedulable').text)).toEqual(['false', 'true'])
})

it.each([
  [withVars('openshift_release=3.10'), '3.10'],
  [withVars('openshift_release=v1.5'), '3.5'],
  [withVars('openshift_release=3.9', 'openshift_pkg_version=-3.9.27'), '3.9.27'],
  [withVars('deployment_type=origin', 'openshift_image_tag=v3.7.2'), '3.7'],
  [withVars('openshift_image_tag=v3.11.{{ patch }}'), '3.11'],
  [withVars('openshift_release=3.1{{ x }}'), '3.1-3.11'],
  [withVars('openshift_node_groups=[]', 'openshift_hostname=x'), '3.10-3.11'],
  [withVars('openshift_node_labels={}', 'openshift_deployment_type=origin'), '3.6-3.9'],
  [withVars('openshift_logging_install_logging=true'), '3.5-3.11'],
  ['[new_workers]\nw', '4.1-5.0'],
])('infers the releases of inventory %#', (text, range) => {
  expect(formatRange(ansibleEvidence(clusterOf(text)).releases)).toBe(range)
})

it('loads and checks any text, with edits inside the file', () => {
  const pieces = [
    '\n',
    '\n[nodes]\n',
    '\n[OSEv3:vars]\n',
    '\n[OSEv3:children]\n',
    'nodes',
    'openshift_node_labels=',
    '{{ a }}',
    '\n{% if x %}\n',
    '\n{% endif %}\n',
    '[1:2]',
    '\nnodes:',
    '\n  hosts:',
    '\n  vars:',
    '\n    a: ',
  ]
  const robust = fc.property(
    fc.constantFrom('', GROUPS, withVars()),
    soup(...pieces),
    soup(...pieces),
    (start, hosts, vars) => {
      const files = { hosts: start + hosts, 'group_vars/nodes': vars }
      const edits = errorsOf(files).flatMap(({ fix }) => fix?.edits ?? [])
      const report = (field, _, details) => {
        expect(field.place).toBeDefined()
        edits.push(...(details?.fix?.changes.flatMap((change) => change() ?? []) ?? []))
      }
      for (const cluster of clustersOf(files)) {
        expect(ansibleEvidence(cluster).releases).not.toEqual([])
        for (const host of cluster.group('all').hosts) report(host.vars.child('absent'))
        for (const rule of inventoryRules) rule.check(cluster, { report })
      }
      expect(edits.filter(({ file, start, end }) => !(start >= 0 && start <= end && end <= file.text.length))).toEqual(
        [],
      )
    },
  )
  fc.assert(robust, RUNS)
})

describe('the traps in reading', () => {
  async function trapsIn(files) {
    const { findings } = await check(typeof files === 'string' ? { hosts: files } : files, { release: '3.10' })
    return findings
      .filter(({ rule }) => rule.startsWith('inventory/'))
      .map(({ severity, rule }) => `${severity} ${rule.slice(10)}`)
  }

  const PINS = ['openshift_image_tag=v3.10.0', 'openshift_pkg_version=-3.10.0']

  it.each([
    [withVars('openshift_release=3.10', ...PINS), 'warning release-as-number'],
    [withVars('openshift_release={{ wanted }}', 'wanted=3.10'), 'error release-as-number'],
    [
      withVars("openshift_node_groups=[{'name': 'a', 'labels': ['x=1']},", "  {'name': 'b', 'labels': ['y=2']}]"),
      'error multi-line-value',
    ],
    [withVars('openshift_logging_es_nodeselector={region: infra}'), 'warning broken-literal'],
    [withVars('[masters:vars]', 'debug_level=1', '[nodes:vars]', 'debug_level=2'), 'warning overridden'],
    [withVars('[nodes]', 'o[3:1]'), 'warning host-pattern'],
    [withVars('[nodes]', 'o debug_level={{ level }}'), 'warning unquoted-template'],
    [
      withVars(...Array.from({ length: 30 }, (_, n) => `v${n}={{ v${n + 1} }}{{ v${n + 1} }}`), 'v30=x'),
      'error endless-reference',
    ],
    [
      { hosts: GROUPS, 'group_vars/OSEv3': 'a: 1', 'group_vars/OSEv3.yml': 'openshift_release: v3.10' },
      'warning unread-file',
    ],
  ])('are found in inventory %#', async (files, finding) => {
    expect(await trapsIn(files)).toEqual([finding])
  })

  it.each([
    withVars('debug_level=2 # note', 'a="x" # note', 'b=run one ; run two', 'oreg_auth_password=a #1'),
    withVars('openshift_builddefaults_json={"a": true}', 'openshift_no_proxy=[::1]', 'own=[not, python]'),
    withVars('a={"k": true}#note', "b='x'"),
    withVars('a={"note": "not # a comment", "on": true}'),
    withVars('a=true', 'a=True', 'b=1', '{% if x %}', 'b=2', '{% endif %}'),
    withVars('debug_level=1', '[nodes:vars]', 'debug_level=2'),
    withVars('[lb]', 'lb', '[nfs]', 'lb', '[nodes]', 'o[1:2] a=1', 'o2 a=2'),
    {
      hosts: GROUPS,
      'group_vars/OSEv3.yml.bak': 'openshift_release: v3.9',
      'host_vars/other.yml': 'openshift_ip: 192.0.2.1',
    },
  ])('are not seen in inventory %#', async (files) => {
    expect(await trapsIn(files)).toEqual([])
  })
})

it('a group that thousands of others list as a host gets a finding in each', async () => {
  const groups = Array.from({ length: 5000 }, (_, n) => `[rack${n}]\nmasters`)
  const { findings } = await check({ hosts: validInventory('3.11', groups.join('\n')) }, { release: '3.11' })
  expect(findings.filter(({ rule }) => rule === 'inventory/group-as-host')).toHaveLength(groups.length)
})

it('the strongest of very many groups wins', () => {
  const groups = Array.from({ length: 300 }, (_, n) => `[rack${n + 100}]\nm\n[rack${n + 100}:vars]\na=${n}`)
  const { vars } = clusterOf(withVars('openshift_release=v3.11', ...groups))
  expect(['a', 'openshift_release', 'b'].map((name) => stateOf(vars.child(name)))).toEqual([299, 'v3.11', 'absent'])
})

describe('each of many hosts is judged', () => {
  async function findingsOf(release, settingsOf, vars = '') {
    const nodes = Array.from({ length: 60 }, (_, n) => `n${n} ${settingsOf(n)}`)
    const hosts = validInventory(release, [vars, '[nodes]', ...nodes].join('\n'))
    const { findings } = await check({ hosts }, { release })
    return findings.map(({ severity, rule }) => `${severity} ${rule}`)
  }

  it('alike for the same slip', async () => {
    const findings = await findingsOf('3.9', () => "openshift_node_labels={'zone':'a'}")
    expect(findings).toEqual(Array(60).fill('error inventory/lost-quotes'))
  })

  it.each([
    ['openshift_ip', '192.0.2.1', '192.0.2.256', 'warning deployment/host-name'],
    ['openshift_public_hostname', 'a.example.com', 'https://a.example.com', 'warning deployment/host-name'],
    ['openshift_public_hostname', 'a.example.com', 'a'.repeat(64), 'error deployment/host-name-length'],
  ])('by its own %s', async (name, usual, odd, finding) => {
    expect(await findingsOf('3.9', (n) => (n > 57 ? `${name}=${n > 58 ? odd : usual}` : ''))).toEqual([finding])
  })

  it('by a variable of the team that a setting refers to', async () => {
    const reference = '[nodes:vars]\nopenshift_node_group_name=node-config-{{ role }}'
    const findings = await findingsOf('3.11', (n) => `role=${n < 59 ? 'compute' : 'storage'}`, reference)
    expect(findings).toEqual(['error node-groups/name'])
  })
})
