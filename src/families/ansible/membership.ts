import { fix, type Fix } from '../../model/rule.ts'
import { quote } from '../../support/quote.ts'
import { set } from '../../syntax/change.ts'
import { Field } from '../../syntax/field.ts'
import { NAMES_SECTION } from '../../syntax/ini/notation.ts'
import { addLineAfter } from '../../syntax/lines.ts'
import type { Plain, Value } from '../../syntax/value.ts'
import type { AnsibleCluster } from './load/cluster.ts'

function sectionOf({ sections }: AnsibleCluster, group: string, type: 'hosts' | 'children'): Value | undefined {
  return sections.find((each) => each.type === type && each.heading.key?.name === group)?.body
}

/** Lists a host in a group that has a section of hosts. */
export function addingHost(cluster: AnsibleCluster, group: string, host: string, variables: Plain, title: string): Fix {
  return fix(title, set(new Field(sectionOf(cluster, group, 'hosts')).child(host), variables))
}

/** Lists one group among the children of another. An INI file gets that section below the child's, if it has none. */
export function addingChild(cluster: AnsibleCluster, parent: string, child: string): Fix {
  const title = `List ${quote(child)} among the children of ${quote(parent)}`
  const children = sectionOf(cluster, parent, 'children')
  if (children) return fix(title, set(new Field(children).child(child), null))
  const above = sectionOf(cluster, child, 'hosts')
  return fix(title, () =>
    above?.notation === NAMES_SECTION
      ? addLineAfter(above, ['', `[${parent}:children]`, child].join(above.file.lineBreakAt(above.end)))
      : undefined,
  )
}
