import { onFiles, pullRequest, since } from './jobs.ts'

/** Text that the workloads hold, and a fault with a fix to put in its place. */
const FAULTS = [
  ['replicas: 3', 'replicas: "3"'],
  ['_port=443', '_prot=443'],
  ['bootMode:', 'bootMod:'],
  ['domain: ocp.', 'domain: OCP.'],
]

/** The first files that can take a fault, with it. */
function spoilt(files, count) {
  const spoil = (text) => FAULTS.reduce((result, [good, bad]) => result.replace(good, bad), text)
  const entries = Object.entries(files).map(([path, text]) => [path, spoil(text)])
  const changed = entries.filter(([path, text]) => text !== files[path]).slice(0, count)
  if (changed.length < count) throw new Error(`Only ${changed.length} files can take a fault.`)
  return Object.fromEntries(changed)
}

const YAMLLINT = { yamllint: ['-d', 'relaxed', '.'] }
const YAML_PEERS = { ...YAMLLINT, 'ansible-lint': ['--offline'] }
const KUSTOMIZE = { kustomize: ['build', 'sites'] }
const listing = (inventory) => ({ 'ansible-inventory': ['--list', '-i', inventory] })

/** `target` is the most that is wanted, in times bare Node unless it says. `peers` has programs and their arguments. */
const plain = (name, target?, peers?) => ({ name, workload: name, target, peers, setUp: onFiles })
const command = (name, workload, ...args) => ({ name, workload, setUp: (files) => onFiles(files, ...args) })
const change = (name, job, workload, count, target?) => ({
  name,
  workload,
  target,
  setUp: (files) => job(files, count ? spoilt(files, count) : { 'README.md': 'Clusters\n' }),
})

export const ROWS: any[] = [
  plain('one-config', 3.2, YAML_PEERS),
  plain('one-inventory', 3.2, { ...listing('hosts'), ...YAMLLINT }),
  plain('big-inventory', 7, listing('hosts')),
  plain('huge-inventory', '30, in 250 MB', listing('hosts')),
  plain('big-yaml-inventory', 12, { ...listing('hosts.yml'), ...YAML_PEERS }),
  plain('big-baremetal', 14, YAML_PEERS),
  { ...plain('huge-baremetal', '6 s, in 700 MB'), runs: 1 },
  { ...plain('huge-repeats', '6 s, in 700 MB'), runs: 1 },
  plain('fleet', '55, in 250 MB', YAML_PEERS),
  plain('monorepo', 15, YAMLLINT),
  plain('one-site', 3.2, { ...YAMLLINT, ...KUSTOMIZE }),
  plain('sites', 35, { ...YAMLLINT, ...KUSTOMIZE }),
  plain('sites-3500', '100, in 400 MB'),
  plain('overlays', '', KUSTOMIZE),
  plain('templated', 30, { 'ansible-playbook': ['-i', 'inventory', 'site.yml'] }),
  plain('helm'),
  plain('template-fleet'),
  change('Action, nothing relevant', pullRequest, 'one-config', 0),
  change('Action, one install-config', pullRequest, 'one-config', 1, 9),
  change('Action, one inventory', pullRequest, 'one-inventory', 1, 9),
  change('Action, 200 of 1,000 clusters', pullRequest, 'fleet', 200),
  change('Action, 200 of 1,000 sites', pullRequest, 'sites', 200),
  change('Action, one variable of 200 clusters', pullRequest, 'templated', 1),
  change('--since, 1 of 1,000 clusters', since, 'fleet', 1),
  change('--since, 200 of 1,000 clusters', since, 'fleet', 200),
  change('--since, 1 of 3,500 sites', since, 'sites-3500', 1, 25),
  ...['text', 'json', 'sarif', 'markdown', 'github', 'gitlab'].map((format) =>
    command(`1,000 findings, ${format}`, '1000-findings', '--format', format),
  ),
  ...['--fix', '--diff'].map((flag) => command(`1,000 findings, ${flag}`, '1000-findings', flag)),
  ...['big-inventory', 'huge-inventory'].map((name) => command(`inventory, ${name}`, name, 'inventory', 'hosts')),
]
