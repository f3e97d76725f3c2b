import type { Check } from '../../model/rule.ts'
import type { InstallCluster } from './load/cluster.ts'

/** For a check of names that releases add: past our tables, a name that is no near miss of a known one only warns. */
export function allowingNewerNames(check: Check<InstallCluster>): Check<InstallCluster> {
  return (cluster, context) =>
    check(cluster, {
      ...context,
      report(field, message, details) {
        if (!cluster.input.isNewerThanKnown || details?.fix || field.isUnset) context.report(field, message, details)
        else context.report(field, `${message} A release newer than shiftlint may know it.`, { severity: 'warning' })
      },
    })
}
