// habits.spec.js explains the fields.

export const habits = [];
