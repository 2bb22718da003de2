// habits.spec.js explains the fields.

export const habits = [
  { name: "values as console.log formats them", source: `console.log(1n, "a", [1, "b"], -0)` },
];
