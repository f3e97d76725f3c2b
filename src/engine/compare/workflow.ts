import { parseRelease } from '../../formats/release.ts'
import { METHODS } from '../../model/target.ts'
import type { Content } from '../../snapshot/snapshot.ts'
import { Field } from '../../syntax/field.ts'
import { SourceFile } from '../../syntax/source.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import type { Options } from '../options.ts'

type Inputs = Pick<Options, 'release' | 'method'>

export function isWorkflow(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)
}

function inputsIn(contents: ReadonlyMap<string, Content>): Inputs[] {
  return [...contents]
    .filter(([, { text }]) => /shiftlint/i.test(text))
    .flatMap(([path, { text }]) =>
      new Field(readYaml(new SourceFile(path, text), { dialect: 'ansible' }).roots[0]).all('jobs.*.steps.*'),
    )
    .filter((step) => /shiftlint/i.test(step.child('uses').partialText ?? ''))
    .map((step) => ({
      release: parseRelease(step.get('with.release').text ?? ''),
      method: METHODS.find((method) => method === step.get('with.method').text),
    }))
}

/** The inputs that this run had on the base, where the change edits them in a workflow. */
export function inputsBefore(
  base: ReadonlyMap<string, Content>,
  head: ReadonlyMap<string, Content>,
  options: Options,
): Inputs | undefined {
  const textOf = ({ release, method }: Inputs): string => JSON.stringify([release, method])
  const [before, after] = [inputsIn(base), inputsIn(head)]
  const position = after.findIndex((inputs) => textOf(inputs) === textOf(options))
  const isNew = position >= 0 && !before.some((inputs) => textOf(inputs) === textOf(options))
  return isNew ? (before[position] ?? before[0]) : undefined
}
