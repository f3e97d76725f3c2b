import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory } from '../support/clusters.ts'
import { MISPLACED } from './templates.ts'

const CONFIG = 'install-config.yaml'

function fixed(files, name) {
  const folder = folderOf(files)
  const release = ['--release', 'hosts' in files ? '3.11' : '4.21']
  expect(folder.json(release).findings.filter(({ file }) => file === name)).not.toEqual([])
  folder.run([...release, '--fix'])
  return folder.read(name)
}

const when = (condition, ...lines) => [`{% if ${condition} %}`, ...lines, '{% endif %}']
const GATES = ['featureGates:', '- OSStreams=true']
const CUSTOM = 'featureSet: CustomNoUpgrade'
const CALICO = ['os_sdn_network_plugin_name=cni', 'openshift_use_calico=true']

test.each([
  ...MISPLACED,
  {
    what: 'a key that a branch needs in that branch',
    before: installConfig(...when('a', ...GATES)),
    after: installConfig(...when('a', ...GATES, CUSTOM)),
  },
  {
    what: 'a key that both arms of a condition need in each',
    before: installConfig(...when('a', ...GATES, '{% else %}', ...GATES)),
    after: installConfig(...when('a', ...GATES, CUSTOM, '{% else %}', ...GATES, CUSTOM)),
  },
  {
    what: 'a variable that a branch needs in that branch',
    name: 'hosts',
    before: inventory(...when('a', ...CALICO)),
    after: inventory(...when('a', ...CALICO, 'openshift_use_openshift_sdn=False')),
  },
  {
    what: 'the comment of a map that becomes a list',
    before: installConfig('networking:', '  machineNetwork:', '    # site A', '    cidr: 10.0.0.0/16'),
    after: installConfig('networking:', '  machineNetwork:', '    # site A', '    - cidr: 10.0.0.0/16'),
  },
  {
    what: 'JSON as JSON',
    name: 'install-config.json',
    before: asJson([{ cidr: '172.30.0.0/16' }]),
    after: asJson(['172.30.0.0/16']),
  },
])('--fix keeps $what', ({ name = CONFIG, before, after }: any) => {
  expect(fixed({ [name]: before }, name)).toBe(after)
})

function asJson(serviceNetwork, more = {}) {
  return JSON.stringify({ ...parse(installConfig()), networking: { serviceNetwork }, ...more })
}

const MAC = 'ENC[AES256_GCM,data:YWJj,iv:YWJj,tag:YWJj,type:str]'

test.each([
  {
    what: 'the unconditional one of two duplicates',
    text: installConfig(...when('a', 'fips: true'), 'fips: true'),
  },
  {
    what: 'a conditional key that could only move out of its branch',
    text: installConfig('networking:', ...when('a', '  fips: true'), '  networkType: OVNKubernetes'),
  },
  {
    what: 'two branches that lack one key and can both render',
    name: 'hosts',
    text: inventory(...when('a', ...CALICO), ...when('b', ...CALICO)),
  },
  {
    what: 'a value that an alias repeats',
    text: installConfig('controlPlane:', '  name: *n').replace('name: edge', 'name: &n Master'),
  },
  {
    what: 'YAML that SOPS has signed',
    text: installConfig('networking:', '  networkType: OVNKubernets', 'sops:', `  mac: ${MAC}`),
  },
  {
    what: 'JSON that SOPS has signed',
    name: 'install-config.json',
    text: asJson('172.30.0.0/16', { sops: { mac: MAC } }),
  },
  {
    what: 'INI that SOPS has signed',
    name: 'hosts',
    text: inventory('openshift_clock_enabeld=true', '[sops:vars]', `mac = ${MAC}`),
  },
  {
    what: 'lines that SOPS has signed as dotenv',
    name: 'hosts',
    text: inventory('openshift_clock_enabeld=true', `sops_mac=${MAC}`),
  },
])('--fix leaves alone $what', ({ name = CONFIG, text }: any) => {
  expect(fixed({ [name]: text }, name)).toBe(text)
})
