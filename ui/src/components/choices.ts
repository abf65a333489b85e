// Builds the options of a `Choice`.

/** Each value with its label, which by default is the value written out. */
export function choices<Value>(values: readonly Value[], label: (value: Value) => string = String) {
  return values.map((value) => ({ value, label: label(value) }));
}
