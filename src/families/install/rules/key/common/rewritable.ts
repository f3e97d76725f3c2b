import { toPlain, type Plain, type Value } from '../../../../../syntax/value.ts'

function isPrintedAsWritten(value: Value): boolean {
  if (value.kind === 'map' || value.kind === 'list') return value.members.every(isPrintedAsWritten)
  return value.kind === 'scalar' && (typeof value.value !== 'number' || String(value.value) === value.text)
}

/** A value as data, unless writing it afresh would lose a comment or change a number such as `0123`. */
export function rewritable(value: Value): Plain | undefined {
  const holdsComment = value.kind !== 'scalar' && /\s#/.test(value.file.slice(value))
  return holdsComment || !isPrintedAsWritten(value) ? undefined : toPlain(value)
}
