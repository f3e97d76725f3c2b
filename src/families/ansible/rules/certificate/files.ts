import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import { checkKeys, type Keys } from '../../dictionary-keys.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { MISREAD, NOT_FALSE } from '../../scopes.ts'
import { namedCertificatesIn } from './common/named.ts'

const PAIR = ['certfile', 'keyfile']
const WITH_CA = [...PAIR, 'cafile']
const ROUTE = 'openshift_hosted_registry_routecertificates'

function checkFiles(certificate: Field, keys: Keys, context: Context): void {
  const files = structureOf(certificate)
  if (files.isSet && files.value?.kind !== 'map') {
    context.report(files, `${files.label} needs a dictionary with ${quoteAll(keys.required, 'and')} here.`, {
      consequence: INSTALLER_STOPS,
    })
  }
  checkKeys(files, keys, context)
}

function checkHosted(vars: Field, context: Context): void {
  const { target, report } = context
  const router = vars.child('openshift_hosted_router_certificate')
  const required = router.isPresent && target.pick({ '3.1': PAIR, '3.2-3.4': WITH_CA })
  if (required && NOT_FALSE(vars.child('openshift_hosted_manage_router'))) checkFiles(router, { required }, context)

  const termination = vars.child('openshift_hosted_registry_routetermination')
  const isReencrypted = termination.text === 'reencrypt' && NOT_FALSE(vars.child('openshift_hosted_manage_registry'))
  if (!isReencrypted || !target.isRelease('3.7+')) return
  if (vars.child(ROUTE).isUnset) {
    report(termination, `A \`reencrypt\` route needs \`${ROUTE}\` with ${quoteAll(WITH_CA, 'and')}.`, {
      consequence: INSTALLER_STOPS,
    })
  }
  checkFiles(vars.child(ROUTE), { required: WITH_CA }, context)
}

const REENCRYPT = `openshift_hosted_registry_routetermination=reencrypt\n${ROUTE}`

export default {
  id: 'certificate/files',
  severity: 'error',
  yieldsTo: MISREAD,
  check({ vars }, context) {
    const ca = vars.child('openshift_master_ca_certificate')
    if (ca.isPresent && context.target.isRelease('3.2+')) checkFiles(ca, { required: PAIR }, context)

    const named = namedCertificatesIn(vars)
    if (named.value?.kind === 'list') {
      for (const each of named.children) checkFiles(each, { what: 'This named certificate', required: PAIR }, context)
    } else if (named.isSet) {
      context.report(named, `${named.label} must be a list of dictionaries.`, { consequence: INSTALLER_STOPS })
    }
    checkHosted(vars, context)
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Each certificate of your own names all the files that the playbooks need.',
  why:
    'The cluster CA and each named certificate need `certfile` and `keyfile`. The certificate of a `reencrypt` ' +
    'registry route needs `cafile` too, and so does that of the router from 3.2 to 3.4.',
  examples: [
    {
      wrong: `openshift_master_ca_certificate={'certfile': 'ca.crt', 'keyFile': 'ca.key'}`,
      right: `openshift_master_ca_certificate={'certfile': 'ca.crt', 'keyfile': 'ca.key'}`,
    },
    {
      wrong: `${REENCRYPT}={'certfile': 'registry.crt', 'keyfile': 'registry.key'}`,
      right: `${REENCRYPT}={'certfile': 'registry.crt', 'keyfile': 'registry.key', 'cafile': 'ca.crt'}`,
    },
    {
      release: '3.4',
      wrong: `openshift_hosted_router_certificate={'certfile': 'apps.crt', 'keyfile': 'apps.key'}`,
      right: `openshift_hosted_router_certificate={'certfile': 'apps.crt', 'keyfile': 'apps.key', 'cafile': 'ca.crt'}`,
    },
  ],
})
