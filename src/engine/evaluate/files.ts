import type { ReadFile } from '../../model/loader.ts'
import config from '../../rules/file/shiftlint/config.ts'
import limitRule from '../../rules/file/syntax/limit.ts'
import skippedTemplate, { asStandIn } from '../../rules/file/syntax/skipped-template.ts'
import { groupBy } from '../../support/grouping.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import { quote } from '../../support/quote.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { templateIn } from '../../syntax/template/rendered.ts'
import type { VariablesError } from '../../syntax/template/stand-in.ts'
import { literalTemplate } from '../../syntax/template/template.ts'
import type { Rendering } from '../../templates/render.ts'
import { diagnosticAt, type Diagnostic } from '../judge/diagnostic.ts'
import { judgeFile } from '../judge/run-rules.ts'
import type { Pass } from './pass.ts'
import { INPUT_KIND, type EvaluatedUnit, type Templating } from './units.ts'

function readFilesOf({ judgements }: Pass): ReadFile[] {
  return judgements.flatMap(({ files }) => files)
}

/** What the family read, with each rendering standing for its template. */
export function writtenFiles(pass: Pass): ReadFile[] {
  return Array.from(groupBy(readFilesOf(pass), ({ file }) => file.path)).flatMap(([path, reads]) => {
    const read = reads.find(({ errors }) => errors.length) ?? reads[0]
    const [file, rendered] = [pass.templates.get(path)?.job.file, read && pass.renderedBy(read.file)]
    if (!read || !file || !rendered) return read ?? []
    const parts = read.parts?.map((part) => ({ ...part, place: rendered.trace(part.place)?.source ?? file.firstLine }))
    return { ...read, file, parts }
  })
}

function inputFile(file: SourceFile, kind: string, errors: readonly VariablesError[]): ReadFile {
  const read = { file, kind, template: literalTemplate(file.text), errors }
  const standIn = errors.find(({ isStandIn }) => isStandIn)
  return standIn ? asStandIn(read, standIn) : read
}

/** The files that gave a cluster its values or a part of its text, or should have. */
export function inputFiles(pass: Pass, { instance }: Templating): ReadFile[] {
  const renderings = [...pass.templates.values()].flatMap(({ outputs }) => outputs.map(({ rendering }) => rendering))
  const kinds = new Map<SourceFile, string>()
  for (const { used, pieces } of renderings) {
    for (const { file } of used) kinds.set(file, INPUT_KIND)
    for (const { source, isLiteral } of pieces) if (isLiteral) kinds.set(source.file, 'template')
  }
  const errors = groupBy(instance?.errors ?? [], ({ place }) => place.file)
  for (const file of errors.keys()) kinds.set(file, INPUT_KIND)
  const members = new Set([...pass.templates.keys(), ...readFilesOf(pass).map(({ file }) => file.path)])
  return Array.from(kinds)
    .filter(([file]) => !members.has(file.path))
    .map(([file, kind]) => inputFile(file, kind, errors.get(file) ?? []))
}

function limitIn({ limit, isCut }: Rendering, file: SourceFile): Diagnostic[] {
  if (!limit) return []
  const lost = isCut ? 'the rest of it was' : 'a part of it was'
  const problem = `Rendering the template passed the limit on ${limit}, so ${lost} not checked.`
  return [diagnosticAt(limitRule, file.firstLine, problem, { subject: limit, severity: isCut ? 'error' : 'warning' })]
}

/** Each of a template's clusters needs it. */
const maskOf = memoizedWeakly(templateIn)

/** What the file rules find in the templates as they are written, and the limits that rendering them passed. */
export function faultsOfTemplates(pass: Pass, templating: Templating): Diagnostic[] {
  const { instance, inputs, isPaired = false, sources = [] } = templating
  const reads = readFilesOf(pass)
  return [...pass.templates.values()].flatMap(({ job: { file, language, input }, tree, outputs }) => {
    const renderings = outputs.map((output) => ({
      rendering: output.rendering,
      parsed: reads.find((read) => read.file === output.file),
    }))
    const isRendererKnown = !isPaired && (instance?.inputs ?? inputs)?.has(file.path) === true
    const evaluation = {
      language,
      tree,
      instance: instance?.name,
      input,
      renderings,
      isPaired,
      isRendererKnown,
      sources,
    }
    return [
      ...judgeFile({ file, kind: 'template', template: maskOf(file), errors: [], evaluation }),
      ...renderings.flatMap(({ rendering }) => limitIn(rendering, file)),
    ]
  })
}

/** A fault of the template stands in for the errors that it causes in the output. */
export function withoutOutputErrors(own: readonly Diagnostic[], found: readonly Diagnostic[]): Diagnostic[] {
  const isCause = ({ rule }: Diagnostic): boolean => rule.explainsOutput === true
  const isEffect = ({ rule }: Diagnostic): boolean =>
    ['syntax/yaml', 'syntax/ini', skippedTemplate.id].includes(rule.id)
  const explained = new Set(own.filter(isCause).map(({ place }) => place.file))
  const effects = found.filter((each) => isEffect(each) && explained.has((each.usedAt ?? each.place).file))
  const isError = effects.some(({ severity }) => severity === 'error')
  return [
    ...found.filter((each) => !effects.includes(each)),
    ...own.map((each): Diagnostic => (isError && isCause(each) ? { ...each, severity: 'error', peak: 'error' } : each)),
  ]
}

export function missingVars({ members: [{ file }] }: EvaluatedUnit, { missing = [] }: Templating): Diagnostic[] {
  return missing.map((path) =>
    diagnosticAt(config, file.firstLine, `The \`templates\` setting names ${quote(path)}, which does not exist.`, {
      consequence: 'This template is not checked with those variables.',
      subject: path,
    }),
  )
}
