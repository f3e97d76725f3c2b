import { choiceOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Fix, type Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { remove } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, MISREAD } from '../../scopes.ts'

const [API, CONSOLE] = ['openshift_master_api_port', 'openshift_master_console_port']
const DEFAULT_PORT = '8443'

function copyTo(port: Field, { scalar }: Field): Fix | undefined {
  return scalar === undefined || scalar === null ? undefined : choiceOf(port, [scalar])[0]
}

/** The playbooks compare with `!=`, and their default is a number in 3.9 but text later. */
function checkTypes(api: Field, console: Field, { target, report }: Context): void {
  if (!console.isPresent || api.scalar === console.scalar || !target.isRelease('3.9.3+')) return
  if (api.isAbsent && typeof console.scalar === (target.isRelease('3.9') ? 'number' : 'string')) return
  const other = api.isAbsent ? `the default of ${api.label}` : api.label
  report(console, `Of ${console.label} and ${other}, one is text and one a number.`, {
    consequence: 'The installer stops, as they differ.',
    fix: api.isAbsent ? fix('Remove it, as it is the default', remove(console)) : copyTo(console, api),
  })
}

function reportDifference(api: Field, console: Field, { target, report }: Context): void {
  const [moved, other] = console.isPresent ? [console, api] : [api, console]
  const stops = console.isPresent && target.isRelease('3.9.3+')

  report(moved, `${moved.label} is ${moved.shown}, but ${other.label} is ${quote(other.text ?? DEFAULT_PORT)}.`, {
    consequence: stops ? INSTALLER_STOPS : 'The console may be unreachable after login.',
    severity: stops ? 'error' : 'warning',
    related: { 'the other port': other.isWritten ? other : undefined },
    fix: other.isAbsent ? copyTo(other, moved) : undefined,
    offers: [copyTo(moved, other), copyTo(other, moved)].filter((each) => each !== undefined),
  })
}

export default {
  id: 'master/console-port',
  severity: 'error',
  yieldsTo: MISREAD,
  check(cluster, context) {
    for (const vars of everyMaster(cluster, context.target)) {
      const [api, console] = [vars.child(API), vars.child(CONSOLE)]
      const [apiPort, consolePort] = [api, console].map((port) => (port.isAbsent ? DEFAULT_PORT : port.text))
      if (apiPort === undefined || consolePort === undefined) continue
      if (apiPort === consolePort) checkTypes(api, console, context)
      else reportDifference(api, console, context)
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The API and the web console use the same port.',
  why:
    'Each defaults to 8443, so both must be moved. From 3.9 the playbooks refuse a console port that differs, even ' +
    'only in type: `443` is not `"443"`, and from 3.10 the default is the text `"8443"`. Other differences are a ' +
    'warning.',
  symptom: 'The install succeeds, but the browser cannot reach the API after the login to the console.',
  reports: ['https://github.com/openshift/origin/issues/16694'],
  examples: [
    { wrong: `${CONSOLE}=443`, right: `${CONSOLE}=443\n${API}=443` },
    { wrong: `${API}=443\n${CONSOLE}="443"`, right: `${API}=443\n${CONSOLE}=443` },
  ],
})
