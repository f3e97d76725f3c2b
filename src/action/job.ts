import { getInput } from '@actions/core'
import type { Options } from '../engine/options.ts'
import type { Author } from '../github/reconcile.ts'
import { hashOf } from '../report/digest.ts'
import { shorten } from '../report/markup.ts'
import { maskSecrets } from '../secrets/mask.ts'

const LONGEST_NAME = 80

export function runningJob(): NonNullable<Options['job']> {
  const { GITHUB_JOB: id, GITHUB_WORKFLOW_REF: ref, GITHUB_ACTION_REPOSITORY: action } = process.env
  return { id, workflow: ref?.match(/\.github\/workflows\/[^/]+?\.ya?ml(?=@)/)?.[0], action: action || undefined }
}

/** The runner gives the matrix as JSON with one value a line, or `null`. */
function matrixValues(): string[] {
  return Array.from(getInput('matrix').matchAll(/"[^"\n]+":\s*"?([^"\s,{}[][^"\n,}]*)/g), ([, value = '']) => value)
}

/** Whose comments this run tends: those of its `id`, or else those of its step, job and matrix values. */
export function authorOfRun(): Author {
  const given = getInput('id')
  const { id, workflow } = runningJob()
  const values = matrixValues()
  const name = given || (values.length ? `${id ?? 'job'}: ${values.join(', ')}` : undefined)
  return {
    signature: hashOf(given || JSON.stringify([workflow, id, process.env.GITHUB_ACTION, getInput('matrix')])),
    name: name && shorten(maskSecrets(name), LONGEST_NAME),
  }
}
