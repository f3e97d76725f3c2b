import { describeNetwork, relatedNetwork, type Network } from '../../../../model/network.ts'
import type { SharedContext, SharedDetails } from '../../../../model/refusal.ts'

/** Reports at the later network, unless that is a default, and shows the other beside it. */
export function reportOverlap(
  [earlier, later]: readonly [Network, Network],
  outcome: Pick<SharedDetails, 'refusedBy' | 'consequence' | 'offers'>,
  { report }: SharedContext,
): void {
  const [blamed, other] = later.field.isWritten ? [later, earlier] : [earlier, later]
  report(blamed.field, `${describeNetwork(blamed).replace(/^the/, 'The')} overlaps ${describeNetwork(other)}.`, {
    ...outcome,
    help: 'Move one of them.',
    related: relatedNetwork(other),
    subject: other.field.text,
  })
}
