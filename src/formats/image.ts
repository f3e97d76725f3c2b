import { HOST } from './name.ts'

const REGISTRY_LABEL = /^(?!-)[a-z\d-]+(?<!-)$/i
const PATH_STEP = /^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/
const LONGEST_NAME = 255

/** Registries that anyone can reach, with certificates that every node trusts. */
const PUBLIC_REGISTRIES = [
  /(?:^|\.)(?:quay|docker|redhat|gcr|ghcr|icr|azurecr|jfrog|k8s|ocir)\.io$/,
  /(?:^|\.)(?:(?:redhat|amazonaws|gitlab|aliyuncs)\.com|pkg\.dev|ecr\.aws|openshift\.org)$/,
]

export function isPublicRegistry(host: string): boolean {
  return PUBLIC_REGISTRIES.some((pattern) => pattern.test(host))
}

/** `host:port` of a repository. */
export function registryOf(repository: string): string {
  return repository.split('/', 1)[0]!
}

/** Whether a repository is this one, or lies in this registry or namespace. */
export function isWithin(repository: string, scope: string): boolean {
  return `${repository}/`.startsWith(`${scope}/`)
}

/** A full name such as `quay.io/team/app`, with no tag or digest, that container tools would not rewrite. */
export function isRepository(text: string): boolean {
  const [registry = '', ...path] = text.split('/')
  const labels = registry.replace(/:\d+$/, '').split('.')
  const isRewritten = registry === 'index.docker.io' || (registry === 'docker.io' && path.length === 1)
  return (
    text.length <= LONGEST_NAME &&
    !isRewritten &&
    /[.:]|^localhost$/.test(registry) &&
    (labels.every((label) => REGISTRY_LABEL.test(label)) || PATH_STEP.test(registry)) &&
    path.length > 0 &&
    path.every((step) => PATH_STEP.test(step))
  )
}

/** A host with no path. The installer reads its port as a tag, so any word passes there. */
export function isBareRegistry(text: string): boolean {
  return HOST.test(/^([^:]+)(?::\w[\w.-]*)?$/.exec(text)?.[1] ?? '')
}

/** The repository in what may be a URL or the name of one image. */
export function intendedRepository(text: string): string {
  const [registry, ...path] = text
    .trim()
    .replace(/^\w+:\/\//, '')
    .split('/')
  return [registry, ...path.filter(Boolean).map((step) => step.split(/[:@]/)[0])].join('/')
}
