import { describeNetwork, type Network } from '../../../../model/network.ts'
import type { Context, Severity } from '../../../../model/rule.ts'

/** Reports at the later network, unless that is a default, and shows the other beside it. */
export function reportOverlap(
  [earlier, later]: readonly [Network, Network],
  outcome: string,
  { report }: Context,
  severity?: Severity,
): void {
  const [blamed, other] = later.field.isWritten ? [later, earlier] : [earlier, later]
  const subject = describeNetwork(blamed).replace(/^the/, 'The')
  report(blamed.field, `${subject} overlaps ${describeNetwork(other)}, so ${outcome}.`, {
    help: 'Move one of them.',
    related: { UNLABELLED: other.field },
    subject: other.field.text,
    severity,
  })
}
