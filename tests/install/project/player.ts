import "workings/player";

const player = document.createElement("workings-player");
player.problem = "permutation";
player.addEventListener("step", ({ detail }) => detail.caseNumber + detail.step);
// @ts-expect-error There is no such problem.
player.problem = "sudoku";
