import type { Check, Details } from '../../model/rule.ts'
import type { InstallCluster } from './load/cluster.ts'

const MAY_BE_NEWER: Details = { severity: 'warning', consequence: 'A release newer than shiftlint may know it.' }

/** For a check of names that releases add: past our tables, a name that is no near miss of a known one only warns. */
export function allowingNewerNames(check: Check<InstallCluster>): Check<InstallCluster> {
  return (cluster, context) =>
    check(cluster, {
      ...context,
      report(field, problem, details) {
        const mayBeNewer = cluster.input.isNewerThanKnown && !details?.fix && !field.isUnset
        context.report(field, problem, mayBeNewer ? MAY_BE_NEWER : details)
      },
    })
}
