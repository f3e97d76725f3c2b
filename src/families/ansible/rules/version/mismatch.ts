import { choiceOf, removalOf, setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { MISREAD } from '../../scopes.ts'

/** As the playbooks compare it, where an unquoted `3.10` is 3.1. From 3.10 they default to their own release. */
function releaseText(release: Field, target: Target): string | undefined {
  if (release.isAbsent) return target.pick({ '3.10': '3.10', '3.11': '3.11' })
  return /^v?(\d+(?:\.\d+)+)$/.exec(String(release.scalar))?.[1]
}

function checkPin(pin: Field, release: Field, { target, report }: Context): void {
  const wanted = pin.isPresent ? releaseText(release, target) : undefined
  if (wanted === undefined || (typeof pin.scalar === 'string' && pin.scalar.includes(wanted))) return
  const isChecked = target.isRelease('3.10+')
  if (pin.text?.includes(wanted)) {
    if (!isChecked) return
    report(pin, `${pin.label} is read as a number, in which the installer cannot look for the release.`, {
      consequence: INSTALLER_STOPS,
      fix: fix('Quote the version', set(pin, pin.text)),
    })
  } else if (isChecked || (pin.isSet && pin.name === 'openshift_pkg_version')) {
    report(pin, `${pin.label} is ${pin.shown}, but must contain the release ${quote(wanted)}.`, {
      consequence: isChecked ? INSTALLER_STOPS : 'An install from packages stops on this.',
      severity: isChecked ? 'error' : 'warning',
      related: { 'the release': release.isWritten ? release : undefined },
      // The tag of a release stands for its latest images.
      fix: pin.name === 'openshift_image_tag' && pin.text === 'latest' ? setTo(pin, `v${wanted}`) : undefined,
      offers: [removalOf(pin), ...choiceOf(pin, [pin.name === 'openshift_image_tag' ? `v${wanted}` : `-${wanted}*`])],
    })
  }
}

export default {
  id: 'version/mismatch',
  severity: 'error',
  yieldsTo: [...MISREAD, 'inventory/release-as-number', 'version/package-dash', 'version/image-tag'],
  check({ vars }, context) {
    for (const name of ['openshift_image_tag', 'openshift_pkg_version']) {
      checkPin(vars.child(name), vars.child('openshift_release'), context)
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The image tag and the package version contain the text of `openshift_release`.',
  why:
    'From 3.10 the playbooks look for the one text in the other, so `latest` fails, and so does a tag that is ' +
    'shorter than the release. Before, only the installed packages are compared, which is a warning.',
  examples: [
    {
      wrong: 'openshift_release=v3.11\nopenshift_image_tag=latest',
      right: 'openshift_release=v3.11\nopenshift_image_tag=v3.11',
    },
  ],
})
