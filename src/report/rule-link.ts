import { homepage, version } from '../../package.json'

export const VERSION = version

/** The repository that this copy of shiftlint comes from. */
export interface Home {
  readonly url: string
  readonly ref: string
}

export const PUBLISHED: Home = { url: homepage, ref: `v${version}` }

export function pageLink(page: string, { url, ref }: Home): string {
  return `${url}/blob/${ref}/docs/${page}`
}

export function ruleLink(id: string, home: Home): string {
  return pageLink(`rules/${id}.md`, home)
}
