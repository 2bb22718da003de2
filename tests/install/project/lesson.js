// A React component around the player, for the browser and for the server.

import "workings/player";
import { createElement, useState } from "react";

export function Lesson() {
  const [step, setStep] = useState(4);
  const onstep = ({ detail }) => setStep(detail.step);
  return createElement(
    "main",
    null,
    createElement("h1", null, `At step ${step}`),
    createElement(
      "workings-player",
      { problem: "report", step, onstep },
      "1\nP1P2Totals\nAna11011\nTP11011\n",
    ),
  );
}
