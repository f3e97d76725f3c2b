import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Target } from '../../../../model/target.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstMaster, TRUE } from '../../scopes.ts'

const calico = (...keys: string[]): string[] => keys.map((key) => `calico_etcd_${key}`)
const CALICO_CLIENT = calico('ca_cert_file', 'cert_file', 'key_file', 'endpoints')
const CALICO_SERVER = calico(
  'initial_cluster',
  'generate_certs',
  'service_ip',
  'clients_port',
  'peers_port',
  'cert_dir',
  'mount',
)

/** The settings of Calico's own etcd that are needed, given those that are there. */
function calicoSettings(vars: Field, target: Target): string[] {
  if (target.isRelease('3.6-3.8')) return [...CALICO_CLIENT, ...calico('cert_dir')]
  const runsServer = CALICO_SERVER.some((name) => vars.child(name).isPresent) && target.isRelease('3.10+')
  return runsServer ? [...CALICO_CLIENT, ...CALICO_SERVER] : CALICO_CLIENT
}

const checkCalico: Check<AnsibleCluster> = ({ vars }, { target, report }) => {
  if (!TRUE(vars.child('openshift_use_calico'))) return
  const settings = calicoSettings(vars, target).map((name) => vars.child(name))
  const given = settings.find(({ isPresent }) => isPresent)
  const missing = settings.filter(({ isAbsent }) => isAbsent).map(({ name }) => name)
  if (!given || !missing.length) return
  report(given, `With ${given.label}, Calico needs ${quoteAll(missing, 'and')} too.`, {
    consequence: INSTALLER_STOPS,
    onKey: true,
  })
}

const NO_SDN = 'openshift_use_openshift_sdn=False'

export default {
  id: 'sdn/plugin-settings',
  severity: 'error',
  releases: '3.6+',
  check: allOf(
    table(firstMaster, [
      {
        at: 'openshift_use_aci',
        needs: 'aci_deployment_yaml_file',
        when: (vars) => TRUE(vars.child('openshift_use_aci')),
        releases: '3.10.136-3.10, 3.11.103+',
      },
      {
        at: 'openshift_use_contrail',
        excludes: 'openshift_use_crio_only',
        when: (vars) => TRUE(vars.child('openshift_use_contrail')) && TRUE(vars.child('openshift_use_crio_only')),
        releases: '3.11',
      },
    ]),
    checkCalico,
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'ACI, Calico and Contrail have the settings that they need.',
  why:
    'ACI needs its deployment file. Calico takes all the settings of an etcd of its own, or none. Contrail needs ' +
    'Docker.',
  examples: [
    {
      wrong: `${NO_SDN}\nopenshift_use_aci=True`,
      right: `${NO_SDN}\nopenshift_use_aci=True\naci_deployment_yaml_file=/root/aci-containers.yaml`,
    },
    {
      wrong: `${NO_SDN}\nopenshift_use_calico=True\ncalico_etcd_endpoints=https://etcd.example.com:2379`,
      right: `${NO_SDN}\nopenshift_use_calico=True`,
    },
    {
      wrong: `${NO_SDN}\nopenshift_use_contrail=True\nopenshift_use_crio_only=True`,
      right: `${NO_SDN}\nopenshift_use_contrail=True`,
    },
  ],
})
