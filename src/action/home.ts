import { context } from '@actions/github'
import { PUBLISHED, type Home } from '../report/rule-link.ts'

/**
 * Where the workflow takes the Action from, unless that is a folder. The runner does not name the host. It is the
 * workflow's own, but an Enterprise Server can also fetch the published Action from github.com.
 */
export function actionHome(): Home | undefined {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env
  if (!repository || !ref) return undefined
  const isPublished = new URL(PUBLISHED.url).pathname === `/${repository.toLowerCase()}`
  return { url: isPublished ? PUBLISHED.url : `${context.serverUrl}/${repository}`, ref }
}
