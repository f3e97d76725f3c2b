import { installConfig, PLATFORM_MIX } from './install-config.ts'
import { clusterHosts, clusterVariables, iniInventory, smallInventory, yamlInventory } from './inventory.ts'
import { overlaidSites, plainSites } from './sites.ts'
import { ansibleClusters, helmClusters } from './templates.ts'
import { UNRELATED } from './unrelated.ts'
import { generator, pad } from './values.ts'

const within = (write, folder) => (file, content) => write(`${folder}/${file}`, content)

/** So many bare-metal hosts make 19 MB. */
const HUGE_HOSTS = 21_000

function hugeBaremetal(random, distinctHosts) {
  const options = { workers: HUGE_HOSTS - 3, distinctHosts, proxy: false, mirror: false }
  return installConfig(random, 'metal', 'baremetal', options)
}

const WORKLOADS = {
  'one-config': (random, write) =>
    write(
      'install-config.yaml',
      installConfig(random, 'prod-east', 'vsphere', { workers: 3, proxy: true, mirror: true }),
    ),
  'one-inventory': smallInventory,
  'big-inventory': (random, write) =>
    write('hosts', iniInventory(clusterVariables(random, 2000), clusterHosts(random, 2000))),
  'huge-inventory': (random, write) =>
    write('hosts', iniInventory(clusterVariables(random, 20000), clusterHosts(random, 20000))),
  'big-yaml-inventory': (random, write) =>
    write('hosts.yml', yamlInventory(clusterVariables(random, 2000), clusterHosts(random, 2000))),
  'big-baremetal': (random, write) =>
    write(
      'install-config.yaml',
      installConfig(random, 'metal', 'baremetal', { workers: 497, proxy: false, mirror: true }),
    ),
  'huge-baremetal': (random, write) => write('install-config.yaml', hugeBaremetal(random, HUGE_HOSTS)),
  'huge-repeats': (random, write) => write('install-config.yaml', hugeBaremetal(random, 5)),
  fleet(random, write) {
    for (let index = 0; index < 1000; index++) {
      const name = `${random.pick(['dev', 'stage', 'prod'])}-${pad(index, 4)}`
      write(
        `clusters/${name}/install-config.yaml`,
        installConfig(random, name, PLATFORM_MIX[index % PLATFORM_MIX.length]),
      )
    }
  },
  'one-site': plainSites(1),
  sites: plainSites(1000),
  'sites-3500': plainSites(3500),
  overlays: overlaidSites(200),
  templated: ansibleClusters,
  helm: helmClusters,
  'template-fleet'(random, write) {
    for (let index = 0; index < 200; index++) {
      const config = installConfig(random, '{{ name }}', PLATFORM_MIX[index % PLATFORM_MIX.length])
      write(
        `clusters/c${index}/install-config.yaml.j2`,
        `${config}{% if fips %}\nfips: {{ fips }}\n{% else %}\nfips: false\n{% endif %}\n`,
      )
    }
  },
  // Each host has two findings with a fix.
  '1000-findings'(random, write) {
    const config = installConfig(random, 'metal', 'baremetal', { workers: 497, proxy: false, mirror: false })
    write(
      'install-config.yaml',
      config.replaceAll('Verification: true', 'Verification: "true"').replaceAll('deviceName:', 'devicName:'),
    )
  },
  // The 20 relevant files: 14 install-configs, and 2 inventories with 2 group_vars files each.
  monorepo(random, write) {
    for (let index = 0; index < 20000; index++) {
      const [file, content] = random.pick(UNRELATED)(random, index)
      write(`teams/team${pad(index % 20, 2)}/service${pad(index % 400, 3)}/${file}`, content)
    }
    for (let index = 0; index < 14; index++) {
      const name = `cluster-${pad(index, 2)}`
      write(
        `infra/ocp4/${name}/install-config.yaml`,
        installConfig(random, name, PLATFORM_MIX[index % PLATFORM_MIX.length]),
      )
    }
    for (const name of ['prod', 'stage']) smallInventory(random, within(write, `infra/ocp3/${name}`))
  },
}

/** A workload's files, by path. */
export function workload(name, seed) {
  const files: Record<string, string> = {}
  WORKLOADS[name](generator(seed, name), (path, content) => (files[path] = content))
  return files
}
