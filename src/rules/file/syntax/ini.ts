import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { errorsOfKind } from './common/errors.ts'

export default {
  id: 'syntax/ini',
  severity: 'error',
  check: errorsOfKind('ini'),
} satisfies FileRule

export const page = (): Page => ({
  summary: 'An inventory must be one that Ansible can read.',
  why: 'Ansible only warns that it could not parse the inventory, goes on with no hosts, and usually exits 0.',
  examples: [{ wrong: { hosts: 'openshift_clusterid: edge' }, right: { hosts: 'openshift_clusterid=edge' } }],
})
