import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Fix, type Rule } from '../../../../model/rule.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { labelsInMap, labelsInText } from '../../node-labels.ts'
import { MISREAD } from '../../scopes.ts'
import { COMPONENTS, selectorOf, takesText } from './common/components.ts'

function repairOf(selector: Field, wantsText: boolean): Fix | undefined {
  const labels = wantsText ? labelsInMap(selector) : labelsInText(selector.text)
  if (!labels) return undefined
  if (wantsText) return setTo(selector, labels.join())
  return fix('Write it as a dictionary', set(selector, Object.fromEntries(labels.map((label) => label.split('=')))))
}

const METRICS = 'openshift_metrics_install_metrics=true\nopenshift_metrics_heapster_nodeselector'

export default {
  id: 'scheduling/selector-form',
  severity: 'error',
  yieldsTo: MISREAD,
  check({ vars }, { target, report }) {
    for (const component of COMPONENTS) {
      const selector = selectorOf(component, vars, target)
      const wantsText = takesText(component, selector)
      const hasForm = selector.value?.kind === (wantsText ? 'scalar' : 'map')
      if (hasForm || !selector.isSet || !component.isInstalled(vars, target)) continue
      const isQuoted = !wantsText && structureOf(selector).value?.kind === 'map'
      const form = wantsText ? 'text such as `region=infra`' : "a dictionary such as `{'region': 'infra'}`"
      report(selector, `${selector.label} is ${selector.shown}, but must be ${form}.`, {
        consequence: 'The install fails on this.',
        help: isQuoted ? 'Remove the quotes around it, which make it text.' : undefined,
        severity: target.isRelease('3.9+') ? 'error' : 'warning',
        fix: repairOf(selector, wantsText),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The router, registry, infra and default project selectors are text; all others are dictionaries.',
  why: 'The roles do not convert one form into the other, and fail when they reach the component.',
  symptom:
    "For logging and metrics, a template fails with `object has no attribute 'iteritems'`, `'items'` or `'keys'`.",
  reports: [
    'https://github.com/openshift/openshift-ansible/pull/5920',
    'https://github.com/openshift/origin-aggregated-logging/issues/458',
  ],
  examples: [
    {
      wrong: `${METRICS}=node-role.kubernetes.io/infra=true`,
      right: `${METRICS}={'node-role.kubernetes.io/infra': 'true'}`,
    },
    {
      wrong: `openshift_hosted_router_selector={'node-role.kubernetes.io/infra': 'true'}`,
      right: 'openshift_hosted_router_selector=node-role.kubernetes.io/infra=true',
    },
  ],
})
