import type { CheckedFile } from '../engine/result.ts'
import { groupBy } from '../support/grouping.ts'
import { listInWords, quote } from '../support/quote.ts'

const MOST_KEYS_NAMED = 4

const REASONS = { expression: 'a template expression', placeholder: 'a placeholder', encrypted: 'encrypted' }

/** A sentence on the values of a file that no rule could read, where it has any. */
export function uncheckedValuesIn({ unknown }: CheckedFile): string | undefined {
  const parts = Array.from(
    groupBy(unknown, ({ why }) => why),
    ([why, values]) => {
      const keys = [...new Set(values.map(({ key }) => key))]
      const named = keys.slice(0, MOST_KEYS_NAMED).map(quote)
      if (keys.length > named.length) named.push(`${keys.length - named.length} more`)
      return `${listInWords(named, 'and')} (${REASONS[why]})`
    },
  )
  return parts.length ? `Not checked: ${parts.join('; ')}.` : undefined
}
