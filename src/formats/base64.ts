/** Whether Go decodes the text. It insists on the padding, and passes over line breaks but nothing else. */
export function isBase64(text: string): boolean {
  const digits = text.replace(/[\r\n]/g, '')
  return digits.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(digits)
}
