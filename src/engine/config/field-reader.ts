import type { Release } from '../../formats/release.ts'
import { renameTo, setTo } from '../../model/fixes.ts'
import type { Details } from '../../model/rule.ts'
import configRule from '../../rules/file/shiftlint/config.ts'
import { nearest } from '../../support/nearest.ts'
import { quote, quoteAll } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'
import { Field, headingOf } from '../../syntax/field.ts'
import { diagnosticAt, type Diagnostic } from '../judge/diagnostic.ts'
import { releaseOf } from '../options.ts'

const MOST_KEYS_LISTED = 8

/** Takes from each field of the config what is valid, and notes a diagnostic for the rest. */
export class FieldReader {
  readonly diagnostics: Diagnostic[] = []

  report(field: Field, problem: string, { onKey, fix, help }: Details = {}): void {
    const place = onKey ? headingOf(field.value!) : field.place!
    this.diagnostics.push(diagnosticAt(configRule, place, problem, { subject: field.path, fix, help }))
  }

  /** The members of a map that have an allowed key. */
  members(map: Field, allowed: readonly string[], noun: string): Field[] {
    if (map.value?.kind !== 'map') {
      if (map.isSet) this.report(map, `${map.parent ? map.label : 'The file'} must be a map.`)
      return []
    }
    for (const written of map.value.members) {
      const member = new Field(written, map, written.key!.name)
      if (member.name === '<<') continue
      if (!allowed.includes(member.name)) this.#reportUnknown(member, allowed, noun)
      else if (map.child(member.name).value !== written) {
        this.report(member, `${member.label} is set again below, so this line has no effect.`, { onKey: true })
      }
    }
    return map.children.filter(({ name }) => allowed.includes(name))
  }

  #reportUnknown(member: Field, allowed: readonly string[], noun: string): void {
    const meant = nearest(member.name, allowed)
    const choices = allowed.length > MOST_KEYS_LISTED ? '`shiftlint rules` lists them.' : `Use ${quoteAll(allowed)}.`
    const help = meant ? `Did you mean ${quote(meant)}?` : choices
    const fix = meant ? renameTo(member, meant) : undefined
    this.report(member, `There is no ${noun} ${member.label}.`, { help, fix, onKey: true })
  }

  items(list: Field): Field[] {
    if (list.value?.kind === 'list') return list.children
    if (list.isSet) this.report(list, `${list.label} must be a list.`)
    return []
  }

  choice<T extends string>(field: Field, choices: readonly T[]): T | undefined {
    const choice = choices.find((each) => each === field.text)
    if (choice || field.isAbsent) return choice
    const meant = nearest(field.text ?? '', choices)
    const message = `${field.label} is ${field.shown}, but must be ${meant ? quote(meant) : quoteAll(choices)}.`
    this.report(field, message, { fix: meant ? setTo(field, meant) : undefined })
    return undefined
  }

  /** One string, or a list of them. */
  #strings(field: Field): Field[] {
    if (field.isUnset) return []
    const items = field.value?.kind === 'list' ? field.children : [field]
    for (const item of items) if (!item.text) this.report(item, `${field.label} must be a string or a list of strings.`)
    return items.filter(({ text }) => text)
  }

  texts(field: Field): string[] {
    return this.#strings(field).map(({ text }) => text!)
  }

  releases(field: Field): Release[] {
    return this.#strings(field).flatMap((item) => {
      try {
        return releaseOf(field.label, item.text!)
      } catch (error) {
        if (!(error instanceof UsageError)) throw error
        this.report(item, error.message)
        return []
      }
    })
  }
}
