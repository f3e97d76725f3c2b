/** A variable with its path, but not a function or method. */
const NAME = /(?<![\w.])[\w.]+?(?=\.\w+\(|[^\w.(])/g
const VERSION_WORD = /^(?:version|release|ver|major|minor)s?$/
const PRODUCT_WORD = /^(?:ocp|okd|openshift|ose|installer)$/
/** Words that leave open whose version it is. In the template of a cluster, that is the cluster's. */
const NEUTRAL_WORDS = new Set(
  [
    'values spec item vars var config global env data cluster install target desired current full short',
    'image name number num tag parts info stream x y z is',
  ].flatMap((words) => words.split(' ')),
)
const RELEASE_NUMBER = /(?<![\d.])(?:4\.\d{1,2}|3\.(?:[4-9]|1[01]))(?!\d|\.\d+\.\d)/

/** `ocp_version` and `.Values.release`, but not `ip_version`, `apiVersion` or Helm's own `.Release`. */
function namesRelease(name: string): boolean {
  if (/^\.?Release\./.test(name)) return false
  const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase())
  const others = words.filter((word) => !VERSION_WORD.test(word))
  if (others.length === words.length) return false
  return (
    /openshift/i.test(name) ||
    others.some((word) => PRODUCT_WORD.test(word)) ||
    others.every((word) => NEUTRAL_WORDS.has(word))
  )
}

/** Whether a branch's tag asks about the OpenShift release, by a name or by comparing versions with one. */
export function testsRelease(tag: string): boolean {
  if (/\bversion(?:_compare)?\(|semver/i.test(tag) && RELEASE_NUMBER.test(tag)) return true
  const code = tag.replace(/\[["'](\w+)["']\]/g, '.$1').replace(/"[^"]*"|'[^']*'/g, '')
  return (code.match(NAME) ?? []).some(namesRelease)
}
