/** Binary search in ascending numbers; -1 where all lie later. */
export function lastIndexAtOrBefore<T extends number | bigint>(numbers: ArrayLike<T>, number: T): number {
  let low = -1
  let high = numbers.length - 1
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (numbers[middle]! <= number) low = middle
    else high = middle - 1
  }
  return low
}
