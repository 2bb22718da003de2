import { hunt } from "workings";

export const stoppable = () => hunt("report", String, { signal: AbortSignal.timeout(1000) });
