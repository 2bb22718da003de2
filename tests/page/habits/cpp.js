// habits.spec.js explains the fields.

export const habits = [
  {
    name: "a failed assertion",
    source: "#include <cassert>\nint main() {\n  assert(1 > 2);\n}",
    expect: "crashed",
    line: 3,
  },
];
