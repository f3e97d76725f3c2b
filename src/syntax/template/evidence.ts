import { maskPlaceholderWords, type Style } from '../../formats/placeholder-words.ts'
import { hasHole } from '../../formats/placeholder.ts'
import { lazy, memoizedWeakly } from '../../support/memoized.ts'
import type { SourceFile } from '../source.ts'
import { isInComment, tagsIn, whyMasked } from './tags.ts'

/** `install-config.yaml.j2`, `hosts.example`, `templates/aws.yaml`. In `example.com/` the word is part of a domain. */
const TEMPLATE_WORD =
  /(?<![a-z])(?:template|tmpl|tpl|tftpl|j2|jinja2?|erb|sample|example|skel)s?(?![a-z]|\.(?:com|org|net))/i

/** A key, or the dash of an item, and a value that is one word. */
const ONE_WORD = /^[ \t-]{0,200}(?:([\w.-]{1,200}) ?[:=] {0,50}|(?<=- ))["']?(\w{4,80})["']?[ \t]*(?:#|\r?$)/gm

const STYLES: readonly (readonly [Style, RegExp])[] = [
  ['snake', /^[A-Z\d]+_[A-Z\d_]+$/],
  ['capitals', /^[A-Z]+\d?$/],
  ['crossed', /^[a-z]+xxx$/],
]

function isTemplate({ path, text }: SourceFile): boolean {
  if (TEMPLATE_WORD.test(path.split('/').slice(-2).join('/'))) return true
  return tagsIn(text).some(
    ({ start, end }) => !isInComment(text, start) && whyMasked(text.slice(start, end)) !== 'encrypted',
  )
}

/** The styles of the placeholders that are evidence enough by themselves. Two doubtful words prove nothing. */
function stylesIn(text: string): Set<Style> {
  const styles = new Set<Style>()
  for (const [, key, word = ''] of text.matchAll(ONE_WORD)) {
    const style = STYLES.find(([, pattern]) => pattern.test(word))?.[0]
    if (style && !styles.has(style) && hasHole(maskPlaceholderWords(word, key, () => false))) styles.add(style)
  }
  return styles
}

/** Whether a file gives reason to take words of a style for placeholders. It is searched only once one is met. */
export const evidenceIn = memoizedWeakly((file: SourceFile): ((style: Style) => boolean) => {
  const styles = lazy(() => stylesIn(file.text))
  const isFilledIn = lazy(() => isTemplate(file))
  // A word in capitals is too often a value in the wrong case, in templates as well.
  return (style) => (style !== 'capitals' && isFilledIn()) || styles().has(style)
})
