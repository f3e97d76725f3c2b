/** The keys of a document's top map in lower case, with their values' first words. Works on text that will not parse. */
export function topKeysOf(masked: string): Map<string, string> {
  const first = /^([ \t]*)([^\s#%].?)/m.exec(masked.replace(/^[^\S\r\n\u2028\u2029]*---.*/m, ''))
  if (!first || /^-\s?$/.test(first[2]!)) return new Map()
  const pattern = first[2]!.startsWith('{')
    ? /["']?\b(\w{1,40})["']?\s*:\s*["']?([\w./-]*)/g
    : new RegExp(`^ {0,${first[1]!.length}}["']?(\\w+)["']? *: *["']?([\\w./-]*)`, 'gm')
  const keys = new Map<string, string>()
  for (const [, key, value] of masked.matchAll(pattern))
    if (!keys.has(key!.toLowerCase())) keys.set(key!.toLowerCase(), value!)
  return keys
}
