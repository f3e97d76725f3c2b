import { readAnsible } from '../../src/families/ansible/load/load.ts'
import { applyEdits, inOrder } from '../../src/syntax/edits.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { viewsOf } from '../../src/syntax/template/template.ts'

/** Sorts files by their names. A string is the file `hosts`. */
export function ansibleFiles(texts) {
  const files = Object.entries(typeof texts === 'string' ? { hosts: texts } : texts).map(
    ([path, text]) => new SourceFile(path, text),
  )
  const named = (pattern) => files.filter(({ path }) => pattern.test(path))
  return {
    folder: '',
    inventories: named(/^hosts/),
    vars: named(/^(?:group|host)_vars\//),
    extraVars: named(/^provisioning/),
    sysconfigs: named(/^origin-/),
    masterConfigs: [],
  }
}

/** The cluster in each template view, starting with the one that shows no branch. */
export function clustersOf(texts) {
  const read = readAnsible(ansibleFiles(texts))
  return viewsOf(read.parsed.map(({ template }) => template)).map((view) => read.load(view))
}

export function clusterOf(texts) {
  return clustersOf(texts)[0]
}

export function errorsOf(texts) {
  return readAnsible(ansibleFiles(texts)).parsed.flatMap(({ errors }) => errors)
}

export function edited(edits) {
  return edits && applyEdits(edits[0].file.text, inOrder(edits))
}

export function textAt(place) {
  return place.file.slice(place)
}

/** A valid cluster of that release with more variables, or more sections after them. */
export function validInventory(release, lines, type = 'deployment_type=origin') {
  const nodes = Object.entries({ master: 'master', infra: 'infra', node: 'compute' }).map(([host, role]) =>
    /^3\.1[01]/.test(release)
      ? `${host} openshift_node_group_name=node-config-${role}`
      : `${host} openshift_node_labels="{'region': '${role}'}"`,
  )
  const groups = '[OSEv3:children]\nmasters\netcd\nnodes\n[masters]\nmaster\n[etcd]\nmaster\n[nodes]'
  return [groups, ...nodes, '[OSEv3:vars]', type, lines, ''].join('\n')
}
