// habits.spec.js explains the fields.

export const habits = [
  { name: "a missing colon", source: "\nif 1\n  pass", expect: "uncompilable", line: 2 },
];
