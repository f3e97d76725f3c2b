import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quote } from '../../../../support/quote.ts'
import { TEMPLATE_SUFFIX } from '../../../../support/template-names.ts'
import { Field } from '../../../../syntax/field.ts'
import { unknownAt } from '../../../../syntax/value.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { CLUSTER_GROUP, HOST_GROUPS } from '../../load/groups.ts'
import { nameOf } from '../../load/member.ts'
import { pathInFolder } from '../../load/vars-files.ts'

const SET_ASIDE = /\/\.|~$|[._-](?:bak|backup|orig|old|example|sample|dist|disabled|md|swp|save)\b/i
const SETTING = /^(?:openshift|osm|oreg)_\w+/m

/** Gives the group or host that a file's name is meant for. */
type Guess = (stem: string) => string | undefined

function reasonOf(path: string, groupMeantBy: Guess, hostMeantBy: Guess): string | undefined {
  const [folder, entry = '', ...inside] = path.split('/')
  const stem = inside.length ? entry : entry.replace(/\.(?:ya?ml|json|ini|txt|cfg|conf|vars)$/i, '')
  const meant = folder === 'group_vars' ? groupMeantBy(stem) : hostMeantBy(stem)
  if (meant === undefined) return undefined
  if (meant !== stem) return `its name is not exactly ${quote(meant)}`
  const isYaml = /\.(?:ya?ml|json)$/.test(path) || path.endsWith(stem)
  return isYaml
    ? `it reads only the first file or folder named for ${quote(meant)}`
    : 'it does not end in `.yml`, `.yaml` or `.json`'
}

function groupGuessFor({ sections }: AnsibleCluster): Guess {
  const declared = new Set(['all', ...sections.map(({ heading }) => nameOf(heading))])
  const usual = ['all', CLUSTER_GROUP, ...HOST_GROUPS]
  const inUse = usual.filter((name) => declared.has(name))
  return (stem) => (declared.has(stem) ? stem : usual.includes(stem) ? undefined : nearest(stem, inUse))
}

/** A host may be meant by its first labels, in any case. */
function hostGuessFor({ hosts }: AnsibleCluster): Guess {
  const byStart = new Map<string, string>()
  for (const { name } of hosts.toReversed())
    for (const { index } of name.matchAll(/\.|$/g)) byStart.set(name.slice(0, index).toLowerCase(), name)
  return (stem) => byStart.get(stem.toLowerCase())
}

export default {
  id: 'inventory/unread-file',
  severity: 'warning',
  check(cluster, { report }) {
    const { vars, folder } = cluster.files
    const opened = new Set(cluster.openedFiles)
    const unopened = vars.filter((file) => !opened.has(file))
    if (!unopened.length) return
    const [groupMeantBy, hostMeantBy] = [groupGuessFor(cluster), hostGuessFor(cluster)]
    for (const file of unopened) {
      const path = pathInFolder(file.path, folder)
      if (SET_ASIDE.test(path) || TEMPLATE_SUFFIX.test(path)) continue
      const setting = SETTING.exec(file.text)
      const reason = setting && reasonOf(path, groupMeantBy, hostMeantBy)
      if (!reason) continue
      const place = { file, start: setting.index, end: setting.index + setting[0].length }
      report(new Field(unknownAt(place)), `Ansible never reads this file, because ${reason}.`)
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A file under `group_vars` or `host_vars` has a name that Ansible looks for.',
  why:
    'Ansible reads the first that exists of `name`, `name.yml`, `name.yaml` and `name.json`, where the name is ' +
    'exactly that of a group or host. It passes over any other file with no message. Files for groups and hosts of ' +
    'other inventories are left alone.',
  examples: [
    {
      wrong: { 'group_vars/osev3.yml': 'openshift_clock_enabled: true' },
      right: { 'group_vars/OSEv3.yml': 'openshift_clock_enabled: true' },
    },
  ],
})
