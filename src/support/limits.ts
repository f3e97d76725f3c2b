/** Input past one of these is refused with an error that names it. All lie well above real use. */
export const LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  nesting: 100,
  hosts: 200_000,
  /** Keys, values, marks and comments in one file. Each takes a parser hundreds of bytes, however short it is. */
  tokens: 2_000_000,
  /** Tags and placeholders in one file, and its lines that stand for other lines. */
  templateTags: 200_000,
  /** Values that YAML aliases add to one file. */
  aliasedValues: 1_000_000,
  /** Steps from one `{{ variable }}` to the next. */
  referenceDepth: 50,
  /** The length that such references give one variable. */
  referencedCharacters: 1_000_000,
  /** The branches of a template, times its size. */
  branchesTimesBytes: 100_000_000,
  branchesTimesHosts: 200_000,
  /** Findings of one rule that are listed for one cluster. */
  findingsPerRule: 5000,
} as const

export const TOO_MANY_HOSTS = `The inventory has more than ${LIMITS.hosts / 1000},000 hosts, which is the limit.`

const SO_UNCHECKED = 'so the file was not checked.'
export const TOO_DEEP = `Values are nested deeper than the limit of ${LIMITS.nesting} levels, ${SO_UNCHECKED}`
export const TOO_MANY_ALIASED = `Aliases add more than the limit of ${LIMITS.aliasedValues} values, ${SO_UNCHECKED}`
export const TOO_MANY_TAGS = `The template has more than the limit of ${LIMITS.templateTags} tags, ${SO_UNCHECKED}`
export const TOO_MANY_TOKENS =
  `The file has more than the limit of ${LIMITS.tokens / 1e6} million keys, values and marks, ` +
  'so it was not checked.'
