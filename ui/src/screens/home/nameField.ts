// What every field for a person's name has in common.
export const NAME_FIELD = { maxlength: 40, autocapitalize: "words" } as const;
