/** Input past one of these is refused with an error that names it. All lie well above real use. */
export const LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  nesting: 100,
  hosts: 200_000,
  /** Keys, values and marks in one YAML file. Each takes the parser hundreds of bytes, however short it is. */
  yamlTokens: 2_000_000,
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
export const TOO_DEEP = `Values are nested deeper than the limit of ${LIMITS.nesting} levels, so the file was not checked.`
export const TOO_MANY_TOKENS = `The file has more than the limit of ${LIMITS.yamlTokens / 1e6} million keys, values and marks, so it was not checked.`
